"""Raft with the usual refinements, each behind a constant. Every choice of them keeps to the handout."""

from ringleader import Node

LOW, HIGH, BEAT = 150, 300, 50
PRE_VOTE = False  # With it, voters ignore candidates while they hear a leader, and a lonely leader steps down.
NO_OP = False
BATCHING = False  # Writes wait for the next heartbeat, and go two at a time.
HINTS = False
TICK = 0  # Above 0, one timer of this length counts out all the others.


class Raft(Node):
    durable = ("epoch", "vote", "log")
    epoch = 0
    vote = None
    log = []
    role = "follower"
    commit = 0
    votes = set()
    heard = set()
    sent = {}
    held = {}
    ticks = {}

    @property
    def committed(self):
        return [value for _, value in self.log[: self.commit]]

    def arm(self, name, low, high):
        if TICK:
            self.ticks[name] = low // TICK + (self.random((high - low) // TICK) if high > low else 0)
        else:
            self.set_timer(name, low, high)

    def on_tick_timer(self):
        self.set_timer("tick", TICK)
        for name in sorted(self.ticks):
            self.ticks[name] -= 1
            if self.ticks[name] == 0:
                del self.ticks[name]
                getattr(self, f"on_{name}_timer")()

    def on_boot(self):
        if TICK:
            self.set_timer("tick", TICK)
        self.arm("election", LOW, HIGH)

    def term_at(self, index):
        return self.log[index - 1][0] if index else 0

    def last(self):
        return self.term_at(len(self.log)), len(self.log)

    def is_majority(self, nodes):
        return 2 * len({*nodes, self.id}) > len(self.members)

    def see(self, term):
        if term > self.epoch:
            self.epoch, self.vote, self.role, self.leader = term, None, "follower", None
        return term == self.epoch

    def on_election_timer(self):
        self.arm("election", LOW, HIGH)
        if self.role == "leader":
            if PRE_VOTE and not self.is_majority(self.heard):
                self.role, self.leader = "follower", None
            self.heard = set()
        elif PRE_VOTE:
            self.role, self.leader, self.votes = "hopeful", None, set()
            self.broadcast("sound", term=self.epoch + 1, last=self.last())
        else:
            self.stand()

    def on_sound(self, sender, term, last):
        willing = self.leader is None and term > self.epoch and last >= self.last()
        self.send(sender, "would", term=self.epoch, asked=term, willing=willing)

    def on_would(self, sender, term, asked, willing):
        self.see(term)
        if self.role == "hopeful" and asked == self.epoch + 1 and willing:
            self.votes.add(sender)
            if self.is_majority(self.votes):
                self.stand()

    def stand(self):
        self.see(self.epoch + 1)
        self.role, self.vote, self.votes = "candidate", self.id, set()
        self.broadcast("ask", term=self.epoch, last=self.last())

    def on_ask(self, sender, term, last):
        if PRE_VOTE and self.leader is not None:
            return
        granted = self.see(term) and self.vote in (None, sender) and last >= self.last()
        if granted:
            self.vote = sender
            self.arm("election", LOW, HIGH)
        self.send(sender, "vote", term=self.epoch, granted=granted)

    def on_vote(self, sender, term, granted):
        if self.see(term) and self.role == "candidate" and granted:
            self.votes.add(sender)
            if self.is_majority(self.votes):
                self.role, self.leader, self.heard = "leader", self.id, set(self.votes)
                self.sent = dict.fromkeys(self.neighbours, len(self.log))
                self.held = dict.fromkeys(self.neighbours, 0)
                if NO_OP:
                    self.log.append((self.epoch, None))
                self.on_beat_timer()

    def on_beat_timer(self):
        if self.role == "leader":
            self.arm("beat", BEAT, BEAT)
            for peer in self.neighbours:
                self.push(peer)

    def on_write(self, value):
        self.log.append((self.epoch, value))
        if not BATCHING:
            self.on_beat_timer()

    def push(self, peer):
        at = self.sent[peer]
        entries = self.log[at : at + 2] if BATCHING else self.log[at:]
        fields = dict(term=self.epoch, at=at, at_term=self.term_at(at), entries=entries, commit=self.commit)
        self.send(peer, "append", **fields, heartbeat=not entries)

    def on_append(self, sender, term, at, at_term, entries, commit):
        is_current = self.see(term)
        if is_current:
            self.role, self.leader = "follower", sender
            self.arm("election", LOW, HIGH)
        ok = is_current and at <= len(self.log) and self.term_at(at) == at_term
        if ok:
            for entry in entries:
                if self.log[at : at + 1] != [entry]:
                    self.log[at:] = [entry]
                at += 1
            self.commit = max(self.commit, min(commit, at))
        hint = min(at - 1, len(self.log))
        while HINTS and not ok and hint > self.commit and self.term_at(hint) == self.term_at(min(at, len(self.log))):
            hint -= 1
        self.send(sender, "ack", term=self.epoch, asked=term, ok=ok, at=at, hint=hint, heartbeat=not entries)

    def on_ack(self, sender, term, asked, ok, at, hint):
        if not self.see(term) or asked != term or self.role != "leader":
            return
        self.heard.add(sender)
        if ok:
            self.held[sender] = max(self.held[sender], at)
            self.sent[sender] = max(self.sent[sender], at)
            if self.term_at(at) == term and self.is_majority(it for it in self.held if self.held[it] >= at):
                self.commit = max(self.commit, at)
        elif at == self.sent[sender]:
            self.sent[sender] = max(self.held[sender], hint if HINTS else at - 1)
            self.push(sender)
