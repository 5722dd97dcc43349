from ringleader import Node


class Paxos(Node):
    promised = 0
    accepted = None
    decided = None
    promises = {}
    votes = set()
    value = None

    def on_start(self):
        self.set_timer("propose", 0, 150)

    def on_propose_timer(self):
        self.tell_all("prepare", ballot=self.id)

    def on_prepare(self, sender, ballot):
        if ballot > self.promised:
            self.promised = ballot
            self.send(sender, "promise", accepted=self.accepted)

    def on_promise(self, sender, accepted):
        self.promises[sender] = accepted
        if len(self.promises) == self.quorum():
            earlier = [it for it in self.promises.values() if it]
            self.value = max(earlier)[1] if earlier else f"v{self.id}"
            self.tell_all("accept", ballot=self.id, value=self.value)

    def on_accept(self, sender, ballot, value):
        if ballot >= self.promised:
            self.promised, self.accepted = ballot, (ballot, value)
            self.send(sender, "accepted")

    def on_accepted(self, sender):
        self.votes.add(sender)
        if len(self.votes) == self.quorum():
            self.tell_all("decide", value=self.value)

    def on_decide(self, sender, value):
        self.decided = value

    def quorum(self):
        return len(self.members) // 2 + 1

    def tell_all(self, kind, **fields):
        for node in self.members:
            self.send(node, kind, **fields)
