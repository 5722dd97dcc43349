//! What the lines show of Raft: who stood, voted and won, and each node's states.
//!
//! A fact counts alike whether it shows as a state, as a send or only as another node's receive.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::event::{Message, Purpose, Role, State, Term, Token, What};
use super::log::{Log, Position};
use super::membership::Membership;
use super::nodes::{Node, NodeSet};
use super::{Line, Progress, Transcript};

/// So many lines are taken between two pauses.
const LINES_AT_ONCE: usize = 5_000;

#[derive(Default)]
pub(super) struct Facts {
    /// For each node, in order.
    pub sightings: Vec<Vec<Sighting>>,
    /// For each node, the indices of its lines.
    pub lines_of: Vec<Vec<usize>>,
    pub candidacies: BTreeMap<(Term, Node), Candidacy>,
    /// By term and voter. Each life's first line for each candidate is kept.
    pub votes: BTreeMap<(Term, Node), Vec<Vote>>,
    /// By term, candidate and voter.
    pub refusals: BTreeMap<(Term, Node, Node), Refusal>,
    /// In the order of their terms.
    pub wins: Vec<Win>,
    /// Those that anybody took for each term's leader.
    pub leaders: BTreeMap<Term, NodeSet>,
    pub membership: Membership,
    /// The indices in its messages may be one short.
    pub counts_from_zero: bool,
    /// The first line of each request, by its sender, its receiver and its `id`. Of several that
    /// mean the same it is the last, and if they differ it is `None`.
    requests: HashMap<(Node, Node, Token), Option<usize>>,
    /// For each node's earlier lives, the last line that is known to have been saved.
    saved_until: HashMap<(Node, u32), Option<usize>>,
}

/// A node's state at one of its `state` lines. Whatever may have changed unseen is `None`.
#[derive(Clone, Default)]
pub(super) struct Sighting {
    pub line: usize,
    pub term: Option<Term>,
    pub role: Option<Role>,
    pub log: Option<Arc<Log>>,
    /// The line that gave the log, which may be an earlier one.
    pub log_line: usize,
    pub commit: Option<u64>,
}

pub(super) struct Candidacy {
    pub line: usize,
    /// Where its log ended by its own state, and the line that says so.
    pub last: Option<(Position, usize)>,
    /// The same, by its request.
    pub claimed: Option<(Position, usize)>,
    pub asked: NodeSet,
}

#[derive(Clone, Copy)]
pub(super) struct Vote {
    pub candidate: Node,
    pub line: usize,
    /// The voter's life, if the line is the voter's own.
    pub life: Option<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Refusal {
    pub line: usize,
    /// The term that the voter answered with.
    pub voters_term: Option<Term>,
    /// It cannot be a late answer to the request of an earlier term.
    pub is_certain: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Win {
    pub node: Node,
    pub term: Option<Term>,
    pub line: usize,
    /// No missing line can have changed the term, and it is more than hearsay.
    pub is_certain: bool,
}

impl Facts {
    pub async fn of(run: &Transcript, progress: Progress) -> Facts {
        let nodes = run.nodes.len();
        let mut facts = Facts {
            sightings: vec![Vec::new(); nodes],
            lines_of: vec![Vec::new(); nodes],
            membership: Membership::of(run),
            ..Facts::default()
        };
        facts.index(run);
        progress.made(0.5).await;
        let mut gatherer = Gatherer {
            run,
            facts,
            carried: vec![Carried::default(); nodes],
            latest_request: HashMap::new(),
            won: BTreeMap::new(),
        };
        let all = run.lines.len();
        for first in (0..all).step_by(LINES_AT_ONCE) {
            let piece = first..all.min(first + LINES_AT_ONCE);
            progress.made(0.5 * piece.len() as f64 / all as f64).await;
            piece.for_each(|line| gatherer.take(line));
        }
        let mut facts = gatherer.facts;
        facts.wins.sort_by_key(|win| win.term);
        facts
    }

    fn index(&mut self, run: &Transcript) {
        let has_deliveries = (0..run.lines.len()).any(|it| run.is_delivered(it));
        let sends = run
            .lines
            .iter()
            .filter(|it| matches!(it.event.what, What::Send(_)));
        let senders: NodeSet = sends.map(|it| it.event.node).collect();
        for (index, line) in run.lines.iter().enumerate() {
            self.lines_of[line.event.node].push(index);
            if has_deliveries && senders.contains(line.event.node) {
                let saved = self.saved_until.entry((line.event.node, line.life));
                let saved = saved.or_default();
                *saved = run.is_delivered(index).then_some(index).or(*saved);
            }
            if let Some((message, from, to)) = line.message()
                && let (Some(id), None) = (message.id, message.reply_to)
                && is_first_of_message(line)
            {
                let known = self.requests.entry((from, to, id));
                let is_same = |&it: &usize| run.rpc(it) == Some(message.rpc);
                let again = |it: &mut Option<usize>| *it = it.filter(is_same).and(Some(index));
                known.and_modify(again).or_insert(Some(index));
            }
            self.counts_from_zero |= run.rpc(index).is_some_and(|it| it.counts_from_zero);
        }
        let last_life = |node: Node| self.lines_of[node].last().map(|&it| run.lines[it].life);
        (self.saved_until).retain(|&(node, life), _| Some(life) != last_life(node));
    }

    /// Whether a node must remember after a restart what this line of its own says. It may forget
    /// whatever it did after the last message of that life that anybody received.
    pub fn binds(&self, run: &Transcript, line: usize) -> bool {
        let Line { event, life, .. } = &run.lines[line];
        let saved = self.saved_until.get(&(event.node, *life));
        saved.is_none_or(|&until| Some(line) <= until)
    }

    /// The line of the request that a reply names.
    pub fn request_of(&self, reply: &Message<Node>) -> Option<usize> {
        *self
            .requests
            .get(&(reply.to?, reply.from?, reply.reply_to?))?
    }

    /// Those that voted for a candidate, itself included.
    pub fn supporters(&self, term: Term, candidate: Node) -> NodeSet {
        let votes = self.votes.range((term, 0)..=(term, Node::MAX));
        let votes = votes.filter(|(_, votes)| votes.iter().any(|it| it.candidate == candidate));
        votes.map(|(&(_, voter), _)| voter).collect()
    }

    /// A node's last sighting before a line, and its first from that line on.
    pub fn around(&self, node: Node, line: usize) -> [Option<&Sighting>; 2] {
        let sightings = &self.sightings[node];
        let next = sightings.partition_point(|it| it.line < line);
        [sightings[..next].last(), sightings.get(next)]
    }

    pub fn lines_after(&self, node: Node, line: usize) -> impl Iterator<Item = usize> {
        let own = &self.lines_of[node];
        own[own.partition_point(|&it| it <= line)..].iter().copied()
    }

    /// One node's lines from `first` to `last`, if their numbers show that none is missing.
    pub fn unbroken(&self, run: &Transcript, first: usize, last: usize) -> Option<&[usize]> {
        let own = &self.lines_of[run.lines[last].event.node];
        let lines = own.get(own.binary_search(&first).ok()?..=own.binary_search(&last).ok()?)?;
        let (first, last) = (&run.lines[first], &run.lines[last]);
        let span = last.event.seq?.checked_sub(first.event.seq?)?;
        let follows = |it: &[usize]| is_next(&run.lines[it[0]], &run.lines[it[1]]);
        (span + 1 == lines.len() as u64 && lines.windows(2).all(follows)).then_some(lines)
    }
}

/// Whether nothing shows that a line of the node is missing between these two.
fn is_next(earlier: &Line, later: &Line) -> bool {
    let (a, b) = (&earlier.place, &later.place);
    earlier.life == later.life
        && match earlier.event.seq.zip(later.event.seq) {
            Some((earlier, later)) => earlier + 1 == later,
            None => a.file != b.file || a.damage == b.damage,
        }
}

fn is_first_of_message(line: &Line) -> bool {
    matches!(line.event.what, What::Send(_)) || line.partner.is_none()
}

/// What a node's next `state` line need not repeat.
#[derive(Clone, Default)]
struct Carried {
    previous: Option<usize>,
    known: Sighting,
    /// The last term that it stated, even if that is now in doubt.
    stated_term: Option<Term>,
    /// The latest term in which a leader's request has reached it, and that leader.
    led_by: Option<(Term, Node)>,
    /// The last role that it stated was leader, and nothing shows that a line is missing since.
    has_led: bool,
}

struct Gatherer<'a> {
    run: &'a Transcript,
    facts: Facts,
    carried: Vec<Carried>,
    /// The term of the latest request for a vote on each link that the voter is known to have had.
    latest_request: HashMap<(Node, Node), Term>,
    /// The index of each win in [`Facts::wins`].
    won: BTreeMap<(Term, Node), usize>,
}

impl Gatherer<'_> {
    fn take(&mut self, index: usize) {
        let line = &self.run.lines[index];
        let carried = &mut self.carried[line.event.node];
        let previous = carried.previous.replace(index);
        let previous = previous.map(|it| &self.run.lines[it]);
        let previous = previous.filter(|it| is_next(it, line));
        carried.has_led &= previous.is_some();
        // A line can go missing without a trace, so only numbers show that nothing changed unseen.
        if previous
            .and_then(|it| it.event.seq)
            .and(line.event.seq)
            .is_none()
        {
            carried.known = Sighting::default();
        }
        if let Some(state) = line.event.what.state() {
            self.take_state(index, state);
        } else if let Some((message, from, to)) = line.message() {
            if message.rpc.senders_term() > carried.known.term {
                carried.known.term = None;
            }
            if message.rpc.purpose == Purpose::Append && to == line.event.node {
                carried.led_by = carried.led_by.max(message.rpc.term.zip(Some(from)));
            }
            self.take_message(index, message, from, to);
        }
    }

    fn take_state(&mut self, line: usize, state: &State<Node>) {
        let me = self.run.lines[line].event.node;
        let carried = &mut self.carried[me];
        let before = std::mem::take(&mut carried.known);
        let keeps_term = state.term.is_none() || state.term == before.term;
        let has_led = carried.has_led;
        carried.has_led = state
            .role
            .as_ref()
            .map_or(has_led, |it| *it == Role::Leader);
        let now = Sighting {
            line,
            term: state.term.or(before.term),
            role: state.role.clone().or(before.role.filter(|_| keeps_term)),
            log: state.log.clone().or(before.log),
            log_line: state.log.as_ref().map_or(before.log_line, |_| line),
            commit: state.commit.or(before.commit),
        };
        carried.known = now.clone();
        carried.stated_term = state.term.or(carried.stated_term);
        let (stated_term, led_by) = (carried.stated_term, carried.led_by);
        if state.role == Some(Role::Leader) && (stated_term.is_some() || !has_led) {
            self.win(me, stated_term, line, now.term.is_some());
        }
        if let Some(term) = now.term {
            let vote = state.voted_for.flatten();
            // Many programs keep their leader in `voted_for`, which elects nobody.
            if let Some(candidate) = vote.filter(|&it| led_by != Some((term, it))) {
                self.vote(me, candidate, term, line);
            }
            if now.role == Some(Role::Candidate) && vote.is_none_or(|it| it == me) {
                let last = now.log.as_ref().and_then(|log| log.last());
                let candidacy = self.stand(me, term, line);
                candidacy.last = candidacy.last.or(last.map(|it| (it, line)));
            }
            if let Some(leader) = state.leader.flatten() {
                self.facts.leaders.entry(term).or_default().insert(leader);
                // A node may keep an old leader's name, so this counts only for want of better.
                if self.facts.lines_of[leader].is_empty() {
                    self.win(leader, Some(term), line, false);
                }
            }
        }
        self.facts.sightings[me].push(now);
    }

    fn take_message(&mut self, line: usize, message: &Message<Node>, from: Node, to: Node) {
        let rpc = message.rpc;
        let here = &self.run.lines[line];
        if let (What::Receive(_), Purpose::RequestVote, Some(term)) =
            (&here.event.what, rpc.purpose, rpc.term)
        {
            self.latest_request.insert((from, to), term);
        }
        if !is_first_of_message(here) {
            return;
        }
        match (rpc.purpose, rpc.term) {
            (Purpose::RequestVote, Some(term)) => {
                let candidacy = self.stand(from, term, line);
                candidacy.claimed = candidacy.claimed.or(rpc.last.map(|it| (it, line)));
                candidacy.asked.insert(to);
                self.vote(from, from, term, line);
            }
            (Purpose::Vote, _) => self.take_answer(line, message, from, to),
            (Purpose::Append, Some(_)) => self.win(from, rpc.term, line, true),
            _ => {}
        }
    }

    /// A reply's own term may be the one that the voter had before, or has reached since.
    fn take_answer(&mut self, line: usize, reply: &Message<Node>, voter: Node, candidate: Node) {
        let request = self.facts.request_of(reply);
        let named = request.and_then(|it| self.run.lines[it].event.what.message()?.rpc.term);
        let latest = self.latest_request.get(&(candidate, voter)).copied();
        let own = reply.rpc.term;
        if reply.rpc.granted == Some(true) {
            let is_plain = reply.reply_to.is_none() && latest <= own;
            if let Some(term) = named.or(own.filter(|_| is_plain)) {
                self.vote(voter, candidate, term, line);
            }
        } else if let (Some(false), Some(term)) = (reply.rpc.granted, named.or(latest).or(own)) {
            let refusal = Refusal {
                line,
                voters_term: own,
                is_certain: named.is_some() || own == Some(1),
            };
            let refusals = &mut self.facts.refusals;
            refusals.entry((term, candidate, voter)).or_insert(refusal);
        }
    }

    fn stand(&mut self, node: Node, term: Term, line: usize) -> &mut Candidacy {
        let new = Candidacy {
            line,
            last: None,
            claimed: None,
            asked: NodeSet::default(),
        };
        // A node may forget that it stood, and stand in that term again with another log.
        let life = |line: usize| {
            Some(&self.run.lines[line])
                .filter(|it| it.event.node == node)
                .map(|it| it.life)
        };
        let known = self.facts.candidacies.get(&(term, node));
        if known
            .and_then(|it| life(it.line))
            .is_some_and(|it| Some(it) < life(line))
        {
            self.facts.candidacies.remove(&(term, node));
        }
        self.facts.candidacies.entry((term, node)).or_insert(new)
    }

    fn vote(&mut self, voter: Node, candidate: Node, term: Term, line: usize) {
        // Nobody stands in term 0, so a vote there is a field that has not been set yet.
        if term == 0 {
            return;
        }
        let here = &self.run.lines[line];
        let life = (here.event.node == voter).then_some(here.life);
        let votes = self.facts.votes.entry((term, voter)).or_default();
        let mut recent = votes.iter().rev().take(2 * super::nodes::MAX_NODES);
        if !recent.any(|it| (it.candidate, it.life) == (candidate, life)) {
            votes.push(Vote {
                candidate,
                line,
                life,
            });
        }
    }

    fn win(&mut self, node: Node, term: Option<Term>, line: usize, is_certain: bool) {
        let wins = &mut self.facts.wins;
        let win = Win {
            node,
            term,
            line,
            is_certain,
        };
        let Some(term) = term else {
            return wins.push(win);
        };
        self.facts.leaders.entry(term).or_default().insert(node);
        let index = *self.won.entry((term, node)).or_insert(wins.len());
        match wins.get_mut(index) {
            None => wins.push(win),
            Some(known) if is_certain && !known.is_certain => *known = win,
            Some(_) => {}
        }
    }
}

impl Sighting {
    pub fn last(&self) -> Option<Position> {
        self.log.as_ref()?.last()
    }

    /// The last entry that it holds to be committed.
    pub fn last_committed(&self) -> Option<Position> {
        let log = self.log.as_ref()?;
        let index = self.commit?.min(log.len());
        let term = log.term_at(index)?;
        Some(Position { term, index })
    }

    pub fn leads(&self) -> bool {
        self.role == Some(Role::Leader)
    }
}
