from hypothesis import assume, given
from hypothesis import strategies as st

from clipwell.mining.bounds import tighten
from clipwell.mining.database import Database
from clipwell.mining.ranking import Goal


def lemma_1(u, supporting, root, extensions):
    """The paper's F(u, X, Y)."""
    fullest = sum(sorted((len(row & extensions) for row in supporting), reverse=True)[:u])
    shortest = sum(sorted(len(row - extensions) for row in supporting)[:u])
    return (u * len(root) + fullest) / (shortest + fullest)


@given(
    st.lists(st.sets(st.integers(0, 8)), min_size=1, max_size=20),
    st.sets(st.integers(1, 8), min_size=1),
    st.sampled_from([0.05, 0.3]),
    st.sampled_from([0.5, 2]),
)
def test_whatever_the_papers_theorems_prune_is_pruned(rows, extensions, alpha, weight):
    root, least = {0}, Goal(len(rows), alpha, 0, weight).min_frequency
    supporting = [row for row in rows if root <= row]
    assume(len(supporting) >= least)
    database = Database(rows)
    columns = database.columns(None, 1)
    covers = {database.items[number]: cover for number, cover in columns.covers.items()}
    parts = {item: covers.get(item, 0) & covers[0] for item in extensions}
    candidates = sorted((part.bit_count(), item, part) for item, part in parts.items())

    def survives(beta, bar):
        return tighten((1, least, covers[0]), 1, candidates, columns.runs, Goal(len(rows), alpha, beta, weight), bar)

    theorem_1 = lemma_1(least, supporting, root, extensions)
    theorem_2 = max(
        u / len(rows) + weight * lemma_1(u, supporting, root, extensions) for u in range(least, len(supporting) + 1)
    )
    assert not survives(0, theorem_2 + 1e-6)
    assert theorem_1 == 1 or not survives(theorem_1 + 1e-6, -1)
    assert bool(survives(0, -1)) == (candidates[-1][0] >= least)
