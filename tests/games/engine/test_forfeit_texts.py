from games.forfeits.texts import FORFEITS


def test_there_are_100_different_forfeits():
    assert len(FORFEITS) == len(set(FORFEITS)) == 100
