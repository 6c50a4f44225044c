def moments(party):
    while True:
        public = party.view["public"]
        if public["heist"] > 1 and public["turn"]["number"] == public["turn"]["of"]:
            yield public["turn"]["kind"]
        party.move()
