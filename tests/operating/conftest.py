from contextlib import ExitStack, closing

import pytest
from support.cluster import Cluster
from support.services import Postgres, Redis


@pytest.fixture(scope="package")
def postgres():
    with closing(Postgres()) as started:
        yield started


@pytest.fixture
def redis():
    with closing(Redis()) as started:
        yield started


@pytest.fixture
def cluster_on(tmp_path_factory):
    with ExitStack() as stack:
        yield lambda database=None, **variables: stack.enter_context(
            Cluster(tmp_path_factory.mktemp("cluster"), database, **variables)
        )
