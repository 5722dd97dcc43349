//! What a node can be recorded as doing, whatever wrote the file.
//!
//! `N` is how nodes are named: by [`Name`] as a source gives them, and by number once read.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use serde::Serialize;

use super::log::{Log, Position};

pub(super) type Term = u64;

/// A node, as its recording names it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
pub(crate) enum Name {
    Number(u64),
    Text(String),
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Name::Number(number) => number.fmt(formatter),
            Name::Text(text) => text.fmt(formatter),
        }
    }
}

/// Stands for a text that is only ever compared, such as a message's `id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Token(u64);

impl Token {
    pub fn of(text: &str) -> Token {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        Token(hasher.finish())
    }
}

#[derive(Clone, Debug)]
pub(super) struct Event<N = Name> {
    /// Milliseconds, by the node's own clock.
    pub time: f64,
    pub node: N,
    /// It differs each time that the node starts.
    pub incarnation: Option<Token>,
    /// It rises by one with each event of an incarnation, and so shows that none is missing.
    pub seq: Option<u64>,
    pub what: What<N>,
}

#[derive(Clone, Debug)]
pub(super) enum What<N = Name> {
    /// With the cluster's voters, if it lists them.
    Boot(Vec<N>),
    Down(Exit),
    Members(Box<Members<N>>),
    State(Box<State<N>>),
    Send(Box<Message<N>>),
    Receive(Box<Message<N>>),
    Lost(Box<Message<N>>),
    Note(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Crash,
    /// It was shut down in good order.
    Stop,
}

/// The cluster, as one node knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Members<N = Name> {
    pub voters: Vec<N>,
    /// The voters before a change by joint consensus, while that lasts.
    pub outgoing: Vec<N>,
    pub learners: Vec<N>,
}

/// Whatever is `None` is unchanged.
#[derive(Clone, Debug)]
pub(super) struct State<N = Name> {
    pub role: Option<Role>,
    pub term: Option<Term>,
    /// `Some(None)` is nobody, here and in `leader`.
    pub voted_for: Option<Option<N>>,
    pub leader: Option<Option<N>>,
    pub log: Option<Arc<Log>>,
    /// How many entries are committed.
    pub commit: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Follower,
    PreCandidate,
    Candidate,
    Leader,
    Other(Arc<str>),
}

#[derive(Clone, Debug)]
pub(super) struct Message<N = Name> {
    pub from: Option<N>,
    pub to: Option<N>,
    /// As the recording writes it. It may be empty.
    pub kind: Box<str>,
    pub id: Option<Token>,
    /// The `id` of the request that it answers.
    pub reply_to: Option<Token>,
    pub heartbeat: bool,
    pub rpc: Rpc,
}

/// What a message means in Raft, as far as the recording tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rpc {
    pub purpose: Purpose,
    pub term: Option<Term>,
    /// Whether a reply grants its request.
    pub granted: Option<bool>,
    /// Where a candidate, or a voter, says that its own log ends.
    pub last: Option<Position>,
    /// The last entry that a follower can hold for certain once it accepts a leader's request.
    pub reach: Option<u64>,
    /// It has an index of -1, so its program may count entries from 0.
    pub counts_from_zero: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Purpose {
    RequestVote,
    Vote,
    RequestPreVote,
    PreVote,
    /// Entries, a heartbeat or a snapshot, which only a leader sends.
    Append,
    AppendReply,
    #[default]
    Unknown,
}

impl Rpc {
    /// A term that the sender has reached. A pre-vote speaks of one that nobody has begun.
    pub fn senders_term(&self) -> Option<Term> {
        use Purpose::{Append, AppendReply, RequestVote, Vote};
        let is_own = matches!(self.purpose, RequestVote | Vote | Append | AppendReply);
        self.term.filter(|_| is_own)
    }
}

impl<N> Default for State<N> {
    fn default() -> State<N> {
        State {
            role: None,
            term: None,
            voted_for: None,
            leader: None,
            log: None,
            commit: None,
        }
    }
}

impl<N> Event<N> {
    /// The same event, with its nodes named in another way.
    pub fn renamed<M>(self, mut rename: impl FnMut(N) -> M) -> Event<M> {
        let node = rename(self.node);
        let what = match self.what {
            What::Boot(voters) => What::Boot(voters.into_iter().map(rename).collect()),
            What::Down(exit) => What::Down(exit),
            What::Members(members) => {
                let mut all = |names: Vec<N>| names.into_iter().map(&mut rename).collect();
                What::Members(Box::new(Members {
                    voters: all(members.voters),
                    outgoing: all(members.outgoing),
                    learners: all(members.learners),
                }))
            }
            What::State(state) => What::State(Box::new(State {
                role: state.role,
                term: state.term,
                voted_for: state.voted_for.map(|it| it.map(&mut rename)),
                leader: state.leader.map(|it| it.map(&mut rename)),
                log: state.log,
                commit: state.commit,
            })),
            What::Send(message) => What::Send(message.renamed(rename)),
            What::Receive(message) => What::Receive(message.renamed(rename)),
            What::Lost(message) => What::Lost(message.renamed(rename)),
            What::Note(text) => What::Note(text),
        };
        Event {
            time: self.time,
            node,
            incarnation: self.incarnation,
            seq: self.seq,
            what,
        }
    }
}

impl<N> Message<N> {
    fn renamed<M>(self, mut rename: impl FnMut(N) -> M) -> Box<Message<M>> {
        Box::new(Message {
            from: self.from.map(&mut rename),
            to: self.to.map(&mut rename),
            kind: self.kind,
            id: self.id,
            reply_to: self.reply_to,
            heartbeat: self.heartbeat,
            rpc: self.rpc,
        })
    }
}

impl<N> What<N> {
    pub fn state(&self) -> Option<&State<N>> {
        match self {
            What::State(state) => Some(state),
            _ => None,
        }
    }

    pub fn message(&self) -> Option<&Message<N>> {
        match self {
            What::Send(message) | What::Receive(message) | What::Lost(message) => Some(message),
            _ => None,
        }
    }

    pub fn message_mut(&mut self) -> Option<&mut Message<N>> {
        match self {
            What::Send(message) | What::Receive(message) | What::Lost(message) => Some(message),
            _ => None,
        }
    }
}
