import resource
import time
from itertools import pairwise

import pytest
import requests
from support.cluster import is_healthy
from support.drill import drill
from support.markup import shop
from support.services import until


def log_in(origin, password, session=None):
    session = session or requests.Session()
    session.headers["Connection"] = "close"
    session.get(f"{origin}/login")
    return session.post(
        f"{origin}/login",
        {"name": "ann", "password": password, "csrfmiddlewaretoken": session.cookies["clipwell_csrf"]},
    )


class TwoServers:
    """Two web servers on one PostgreSQL and one Redis that share no disk, and Ann's API client."""

    def __init__(self, cluster):
        self.cluster = cluster
        self.first = cluster.serve("--no-worker")
        self.second = cluster.serve("--no-worker")
        self.call = cluster.client("ann", "--admin")


@pytest.fixture
def servers(cluster_on, postgres, redis):
    return TwoServers(cluster_on(postgres.new_database(), REDIS_URL=redis.url, RATE=30))


def test_a_session_holds_across_processes(servers):
    servers.cluster.run("user", "password", "ann", stdin="some long words\n")
    session = requests.Session()
    log_in(servers.first, "some long words", session)
    assert "Log out" in session.get(f"{servers.second}/account").text


def test_failed_logins_are_counted_across_processes(servers):
    responses = [log_in(origin, "wrong") for origin in [servers.first, servers.second] * 3]
    assert ["Too many" in response.text for response in responses] == [False] * 5 + [True]


def test_a_clip_saved_in_one_process_teaches_the_other(servers):
    page = {"url": "https://example.com/a", "html": shop(1)}
    assert servers.call(servers.second, "POST", "/recommendations", page).json()["basis"] == "page"
    servers.call(servers.first, "POST", "/clips", page | {"keep": ["h1"]})
    assert servers.call(servers.second, "POST", "/recommendations", page).json()["basis"] == "own"


def test_the_rate_limit_holds_across_processes(servers):
    until(lambda: time.time() % 60 < 50)  # so that all requests fall into one minute of the clock
    responses = [servers.call(origin, "GET", "/tags") for origin in [servers.first, servers.second] * 16]
    assert [response.status_code for response in responses] == [200] * 30 + [429] * 2
    assert 0 < int(responses[-1].headers["Retry-After"]) <= 60


def test_status_names_a_missing_worker_and_a_stopped_redis(servers, redis):
    def list_problems():
        return servers.call(servers.first, "GET", "/status").json()["problems"]

    assert list_problems() == ["no worker is running"]
    redis.close()
    assert "Redis cannot be reached" in list_problems()


def test_a_server_names_a_stopped_database_and_recovers(servers, postgres):
    postgres.control("stop")
    try:
        response = servers.call(servers.first, "GET", "/tags")
    finally:
        postgres.control("start")
    assert response.status_code == 503
    assert "cannot use its database" in response.text
    until(lambda: is_healthy(servers.first))


def test_two_workers_fetch_each_page_once_and_keep_a_hosts_pause(cluster_on, postgres, web):
    cluster = cluster_on(postgres.new_database(), ALLOW_PRIVATE=f"127.0.0.1:{web.port}", HOST_PAUSE=0.3)
    fetched = []

    def record_fetch(handler):
        fetched.append((time.monotonic(), handler.path))
        handler.send_error(404)

    origin = cluster.serve("--no-worker")
    call = cluster.client("ann")
    for number in range(8):
        clip = call(origin, "POST", "/clips", {"url": web.put(f"/{number}", shop(1)), "keep": [".price"]}).json()["id"]
        call(origin, "PATCH", f"/clips/{clip}/live", {"interval": 3600})
        web.script(f"/{number}", record_fetch)
    assert cluster.run("status", check=False).returncode == 1
    for _ in range(2):
        cluster.start("worker")
    until(lambda: len(cluster.rows("SELECT * FROM operating_heartbeat")) == 2)
    cluster.rows("UPDATE live_live SET due = now()")
    until(lambda: cluster.rows("SELECT COUNT(checked) FROM live_live") == [(8,)])
    assert sorted(path for _, path in fetched) == [f"/{number}" for number in range(8)]
    assert all(later - earlier >= 0.3 for (earlier, _), (later, _) in pairwise(fetched))
    assert '"blocked": 8' in cluster.run("status").stdout


def test_kills_a_database_crash_and_an_emptied_redis_lose_nothing(cluster_on, postgres, redis, start_web):
    webs = [start_web() for _ in range(5)]
    hosts = ",".join(f"127.0.0.1:{web.port}" for web in webs)
    cluster = cluster_on(postgres.new_database(), REDIS_URL=redis.url, ALLOW_PRIVATE=hosts, HOST_PAUSE=0.1)
    counts = drill(cluster, webs, 6, [lambda: postgres.control("restart"), redis.empty])
    assert counts.pop("saves") > 0
    assert counts.pop("versions") > 9
    assert counts.pop("queued addresses") > 0
    assert set(counts.values()) == {0}, counts


def test_a_disk_that_takes_no_more_is_named_and_damages_nothing(cluster_on):
    cluster = cluster_on()
    origin = cluster.serve()
    call = cluster.client("ann")
    [process] = cluster.processes

    def save(number):
        return call(origin, "POST", "/clips", {"html": f"<p>{number} {hash(str(number))}", "keep": ["p"]})

    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (1_500_000, resource.RLIM_INFINITY))
    answers = list(map(save, range(30)))
    assert (answers[0].status_code, answers[-1].status_code) == (201, 507)
    assert "disk is full" in answers[-1].json()["detail"]
    assert call(origin, "GET", "/clips").json()["count"] == sum(each.ok for each in answers)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert save(99).status_code == 201
    assert cluster.rows("PRAGMA integrity_check") == [("ok",)]


def test_a_database_that_cannot_be_used_is_named(cluster_on, postgres):
    assert "does not exist" in cluster_on(f"{postgres.new_database()}_misspelt").run("serve", check=False).stderr


def test_behind_a_proxy_that_ends_tls(cluster_on):
    cluster = cluster_on(URL="https://clips.example.org")
    response = requests.get(f"{cluster.serve()}/login", headers={"Host": "clips.example.org"})
    assert "Secure" in response.headers["Set-Cookie"]
    assert "https://clips.example.org/join/" in cluster.log()
