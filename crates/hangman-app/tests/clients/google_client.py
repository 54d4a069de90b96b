"""Plays a game through Google's own client, which is generated from the discovery document."""

import sys

import httplib2
from googleapiclient.discovery import build

document = sys.argv[1] + "/_ah/api/discovery/v1/apis/{api}/{apiVersion}/rest"
http = httplib2.Http(proxy_info=None)
api = build("hangman", "v1", discoveryServiceUrl=document, static_discovery=False, cache_discovery=False, http=http)

assert "Ada" in api.create_user(user_name="Ada").execute()["message"]
key = api.create_game(body={"user_name": "Ada"}).execute()["urlsafe_key"]
spare = api.create_game(user_name="Ada").execute()["urlsafe_key"]
api.cancel_game(urlsafe_game_key=spare).execute()
assert len(api.get_user_games(user_name="Ada").execute()["games"]) == 1

for letter in "abc":
    game = api.guess_a_letter(urlsafe_game_key=key, body={"guess": letter}).execute()
assert game["b_status"] == "Game over, you win!"
assert [move["guess"] for move in api.get_game_history(urlsafe_game_key=key).execute()["history"]] == ["a", "b", "c"]

assert api.get_user_scores(user_name="Ada").execute()["items"] == [{"user_name": "Ada", "score": "6"}]
for best in (api.get_high_scores(number_of_results=1), api.get_user_rankings()):
    assert best.execute()["items"] == [{"user_name": "Ada", "score": "1"}]
