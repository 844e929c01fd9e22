from games.forfeits.models import Forfeit


def test_the_loser_of_a_round_is_dealt_a_forfeit_that_all_can_see(arranged):
    Forfeit.objects.update(is_enabled=False)
    forfeit = Forfeit.objects.create(text="Praise {name} in rhyme.")
    table = arranged(["red-1"], rules={"forfeits": True, "scoring": "winner_takes"})

    table.play(0, "red-1")
    forfeit.delete()

    assert table.view(1)["last_round"]["forfeit"] == {"seat": 2, "text": "Praise {name} in rhyme."}
    assert [event["text"] for event in table.events(1, after=1)][
        2
    ] == "A forfeit for cleo: Praise {name} in rhyme."


def test_no_forfeit_is_dealt_with_the_option_off_or_the_list_empty(arranged):
    assert arranged(["red-1"]).play(0, "red-1")["last_round"]["forfeit"] is None
    Forfeit.objects.all().delete()
    assert arranged(["red-1"], rules={"forfeits": True}).play(0, "red-1")["last_round"]["forfeit"] is None
