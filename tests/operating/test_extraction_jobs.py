"""Extractions in a server's own processes."""

from support.services import until

EXAMPLE = "<h1>Kettle</h1><p>Price: <b>€38</b>"


def test_a_restored_server_has_the_rows_and_reads_what_was_waiting(cluster_on, web, tmp_path):
    settings = {"ALLOW_PRIVATE": f"127.0.0.1:{web.port}", "HOST_PAUSE": 0}
    first = cluster_on(**settings)
    origin = first.serve()
    call = first.client("ann")
    clip = call(origin, "POST", "/clips", {"html": EXAMPLE, "fields": {"name": "h1", "price": "b"}}).json()["id"]
    urls = [web.put("/pot", EXAMPLE.replace("Kettle", "Pot")), web.hang("/pan")]
    extraction = call(origin, "POST", f"/clips/{clip}/extractions", {"urls": urls}).json()["id"]
    path = f"/extractions/{extraction}"
    until(lambda: any(asked == "/pan" for asked, _ in web.requests))
    first.run("backup", tmp_path / "backup")

    web.put("/pan", EXAMPLE.replace("Kettle", "Pan"))
    second = cluster_on(**settings)
    second.run("restore", tmp_path / "backup")
    origin = second.serve()
    until(lambda: call(origin, "GET", path).json()["done"] == 2, interval=0.2)
    rows = call(origin, "GET", f"{path}/export?format=json").json()
    assert [row["name"]["text"] for row in rows] == ["Pot", "Pan"]
    assert [asked for asked, _ in web.requests].count("/pot") == 1
