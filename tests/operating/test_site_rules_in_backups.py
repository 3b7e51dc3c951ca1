def test_a_restored_server_has_the_site_rules(cluster_on, tmp_path):
    source = tmp_path / "site-config"
    source.mkdir()
    (source / "example.com.txt").write_text("body: //article\n")
    first = cluster_on()
    first.client("ann")
    first.run("rules", "import", source)
    first.run("backup", tmp_path / "backup")

    second = cluster_on()
    second.run("restore", tmp_path / "backup")
    assert "//article" in (second.folder / "rules" / "example.com.txt").read_text()
