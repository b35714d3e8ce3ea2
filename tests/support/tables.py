"""Tables with a clock and dice that the test controls."""

from random import Random

OWNER_KEY = "owner-key"
ADA, BEN, REMOTE, BOT = {"name": "Ada"}, {"name": "Ben"}, {"remote": True}, {"bot": "steady"}


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


class LoadedDice(Random):
    """Gives the outcomes queued in `script` first, then seeded ones."""

    def __init__(self):
        super().__init__(1)
        self.script = []

    def choices(self, population, weights):
        if self.script:
            return [population[population.index(self.script.pop(0))]]
        return super().choices(population, weights)


class Device:
    """One token at one table, over HTTP."""

    def __init__(self, http, table_id, token, invites=None):
        self.http, self.id, self.token, self.invites = http, table_id, token, invites

    @classmethod
    def open(cls, http, game, seats, **fields):
        answer = http.post("/api/tables", json={"game": game, "seats": seats, **fields})
        assert answer.status_code == 201, answer.text
        return cls(http, answer.json()["id"], answer.json()["token"], answer.json()["invites"])

    def invite(self, seat):
        joined = self.http.post("/api/join", json={"code": self.invites[str(seat)]}).json()
        return Device(self.http, joined["id"], joined["token"])

    def request(self, method, path="", **kwargs):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.http.request(method, f"/api/tables/{self.id}{path}", headers=headers, **kwargs)

    def look(self, **query):
        return self.request("GET", params=query).raise_for_status().json()

    def send(self, move, version=None):
        version = self.look()["version"] if version is None else version
        return self.request("POST", "/moves", json={"version": version, "move": move})

    def play(self, *moves):
        return [self.send(move).raise_for_status().json() for move in moves][-1]

    def take_back(self):
        return self.request("POST", "/take-backs", json={"version": self.look()["version"]})

    def finish(self):
        snapshot = self.look()
        for _ in range(2000):
            if snapshot["over"]:
                return snapshot
            snapshot = self.send(snapshot["moves"][0], snapshot["version"]).json()
        raise AssertionError("the game did not end")
