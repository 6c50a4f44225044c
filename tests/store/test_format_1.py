from tests.store.first_release import check_finished_games, finish_half_played_games


def test_its_finished_games_replay_and_its_half_played_ones_finish(old_server):
    check_finished_games(old_server)
    finish_half_played_games(old_server)
