//! What each sentence of etcd's Raft means. They are written in `raft.go` and `node.go` of etcd-io/raft.

use super::{hexadecimal, message, name};
use crate::recordings::event::{Members, Message, Purpose, Role, State, Term, What};
use crate::recordings::log::Position;
use crate::recordings::sources::Unread;
use crate::recordings::sources::json::Value;

/// These tell why something happened, and are shown as they are.
const NOTES: &[&str] = &[
    "stepped down to follower since quorum is not active",
    "[term {}] starts to transfer leadership to {}",
    "[term {}] received MsgTimeoutNow from {}",
    "forgetting leader {} at term {}",
    "[logterm: {}] ignored Msg{}: {}",
    "cannot campaign at term {}",
];

/// These add nothing to the lines around them, or tell of a reply without saying what it was.
const REDUNDANT: &[&str] = &[
    "has received {} Msg{}",
    "[quorum:{}] has received {}",
    "[term: {}] ignored a Msg{} message with lower term from {}",
];

/// What a member's earlier lines leave for its later ones.
#[derive(Clone, Default)]
pub(super) struct Member {
    term: Term,
    /// Its Raft is being made, and takes up its saved term before it says so.
    pub is_starting: bool,
    cause: Cause,
    /// It has started, and goes through the configurations of the past as it applies its log.
    is_replaying: bool,
    /// Its latest configuration, unless that has been given as an event.
    untold: Option<Members>,
}

/// Why it is about to follow in a new term.
#[derive(Clone, Copy, Default, PartialEq)]
enum Cause {
    #[default]
    Unknown,
    Leader(u64),
    /// Its answer comes next, and tells more of the request. So the new term waits for that line.
    Candidate,
}

impl Member {
    /// Gives `None` if the words after the member's ID are no known sentence.
    pub fn hear(&mut self, me: u64, words: &str) -> Option<Result<Vec<What>, Unread>> {
        let is_like = |patterns: &[&str]| patterns.iter().any(|it| parts(words, it).is_some());
        // A killed program's last line may end within its term, which then seems to have fallen.
        if let Some((_, term)) = words.rsplit_once(" at term ")
            && Value(term).count().is_some_and(|it| it < self.term)
            && [self.term, self.term + 1]
                .iter()
                .any(|it| it.to_string().starts_with(term))
            && !words.starts_with("became follower")
        {
            return Some(Err(Unread::Cut));
        }
        let whats = (self.start(words))
            .or_else(|| self.role(words))
            .or_else(|| self.switch(words))
            .or_else(|| leader(me, words))
            .or_else(|| request(me, words))
            .or_else(|| self.answer(me, words))
            .or_else(|| reply(me, words))
            .or_else(|| self.later_term(me, words))
            .or_else(|| is_like(NOTES).then(|| vec![What::Note(format!("{me:x} {words}"))]))
            .or_else(|| is_like(REDUNDANT).then(Vec::new));
        whats.map(Ok)
    }

    /// The peers that it lists are only those of its last snapshot, so they are not taken for the voters.
    fn start(&mut self, words: &str) -> Option<Vec<What>> {
        let [_, term, _] = scan(words, "[peers: [{}], term: {}, {}]")?;
        *self = Member {
            term: Value(term).count()?,
            is_replaying: true,
            untold: self.untold.take(),
            ..Member::default()
        };
        Some(vec![
            What::Boot(Vec::new()),
            state(Role::Follower, self.term, None),
        ])
    }

    fn role(&mut self, words: &str) -> Option<Vec<What>> {
        let [role, term] = scan(words, "became {} at term {}")?;
        let role = match role {
            "follower" => Role::Follower,
            "pre-candidate" => Role::PreCandidate,
            "candidate" => Role::Candidate,
            "leader" => Role::Leader,
            _ => return None,
        };
        let term = Value(term).count()?;
        // A lower term is a restart whose announcement is missing. The next line has the term too.
        let restarts = std::mem::take(&mut self.is_starting) || term < self.term;
        self.term = term;
        let (cause, follows) = (std::mem::take(&mut self.cause), role == Role::Follower);
        Some(match cause {
            _ if follows && restarts => Vec::new(),
            Cause::Candidate if follows => {
                self.cause = cause;
                Vec::new()
            }
            Cause::Leader(leader) if follows => vec![state(role, term, Some(leader))],
            _ if follows => vec![state(role, term, None)],
            // It stands only once it has applied every change that it knows to be committed.
            _ => Vec::from_iter(
                self.caught_up()
                    .into_iter()
                    .chain([state(role, term, None)]),
            ),
        })
    }

    fn switch(&mut self, words: &str) -> Option<Vec<What>> {
        let [configuration] = scan(words, "switched to configuration {}")?;
        let listed = |label: &str| match configuration.split_once(label) {
            None => Some(Vec::new()),
            Some((_, rest)) => {
                let ids = rest.split_once(')')?.0.split_whitespace();
                ids.map(|it| it.parse().ok().map(name)).collect()
            }
        };
        let members = Members {
            voters: listed("voters=(")?,
            outgoing: listed("&&(")?,
            learners: listed(" learners=(")?,
        };
        self.untold = Some(members).filter(|it| !it.voters.is_empty());
        Some(match self.is_starting || self.is_replaying {
            true => Vec::new(),
            false => Vec::from_iter(self.caught_up()),
        })
    }

    /// From now on, each configuration is news.
    pub fn caught_up(&mut self) -> Option<What> {
        self.is_replaying = false;
        self.untold.take().map(|it| What::Members(Box::new(it)))
    }

    fn answer(&mut self, me: u64, words: &str) -> Option<Vec<What>> {
        let cast = scan(words, "[{}, vote: {}] cast {} for {} [{}] at term {}");
        let rejected = || scan(words, "[{}, vote: {}] rejected {} from {} [{}] at term {}");
        let [own, _, kind, candidate, theirs, term] = cast.or_else(rejected)?;
        let (candidate, term) = (hexadecimal(candidate)?, Value(term).count()?);
        let mut request = in_term(message(kind, candidate, me)?, term);
        let mut answer = in_term(message(&format!("{kind}Resp"), me, candidate)?, term);
        request.rpc.last = Some(position(theirs)?);
        (answer.rpc.last, answer.rpc.granted) = (Some(position(own)?), Some(cast.is_some()));
        let is_new_term = std::mem::take(&mut self.cause) == Cause::Candidate;
        let follows = is_new_term.then(|| state(Role::Follower, term, None));
        let whats = [
            Some(What::Receive(request)),
            follows,
            Some(What::Send(answer)),
        ];
        Some(whats.into_iter().flatten().collect())
    }

    fn later_term(&mut self, me: u64, words: &str) -> Option<Vec<What>> {
        let pattern = "[term: {}] received a {} message with higher term from {} [term: {}]";
        let [_, kind, from, term] = scan(words, pattern)?;
        let from = hexadecimal(from)?;
        let mut message = in_term(message(kind, from, me)?, Value(term).count()?);
        self.cause = Cause::Unknown;
        match message.rpc.purpose {
            Purpose::RequestVote => {
                self.cause = Cause::Candidate;
                return Some(Vec::new());
            }
            Purpose::Append => self.cause = Cause::Leader(from),
            Purpose::Vote | Purpose::PreVote => message.rpc.granted = Some(false),
            _ => {}
        }
        Some(vec![What::Receive(message)])
    }
}

fn leader(me: u64, words: &str) -> Option<Vec<What>> {
    if let Some([_, term]) = scan(words, "lost leader {} at term {}") {
        return Some(vec![What::State(Box::new(State {
            term: Some(Value(term).count()?),
            leader: Some(None),
            ..State::default()
        }))]);
    }
    let changed = || scan(words, "changed leader from {} to {} at term {}").map(|[_, a, b]| [a, b]);
    let [leader, term] = scan(words, "elected leader {} at term {}").or_else(changed)?;
    let leader = hexadecimal(leader)?;
    let role = if leader == me {
        Role::Leader
    } else {
        Role::Follower
    };
    Some(vec![state(role, Value(term).count()?, Some(leader))])
}

fn request(me: u64, words: &str) -> Option<Vec<What>> {
    let [own, kind, to, term] = scan(words, "[{}] sent {} request to {} at term {}")?;
    let mut request = in_term(message(kind, me, hexadecimal(to)?)?, Value(term).count()?);
    request.rpc.last = Some(position(own)?);
    Some(vec![What::Send(request)])
}

fn reply(me: u64, words: &str) -> Option<Vec<What>> {
    let rejected = scan(words, "received {} rejection from {} at term {}");
    let [kind, from, term] = rejected.or_else(|| scan(words, "received {} from {} at term {}"))?;
    let from = hexadecimal(from)?;
    let mut reply = in_term(message(kind, from, me)?, Value(term).count()?);
    reply.rpc.granted = Some(rejected.is_none());
    Some(Vec::from_iter((from != me).then_some(What::Receive(reply))))
}

/// A line on a pre-vote has its writer's term, which is not the message's.
fn in_term(mut message: Box<Message>, term: Term) -> Box<Message> {
    let is_pre_vote = matches!(
        message.rpc.purpose,
        Purpose::RequestPreVote | Purpose::PreVote
    );
    message.rpc.term = (!is_pre_vote).then_some(term);
    message
}

fn state(role: Role, term: Term, leader: Option<u64>) -> What {
    What::State(Box::new(State {
        role: Some(role),
        term: Some(term),
        leader: Some(leader.map(name)),
        ..State::default()
    }))
}

fn position(text: &str) -> Option<Position> {
    let [term, index] = scan(text, "logterm: {}, index: {}")?.map(|it| Value(it).count());
    Some(Position {
        term: term?,
        index: index?,
    })
}

/// What stands for each `{}` of a pattern, if the whole text fits it.
pub(super) fn scan<'a, const N: usize>(text: &'a str, pattern: &str) -> Option<[&'a str; N]> {
    parts(text, pattern)?.try_into().ok()
}

fn parts<'a>(text: &'a str, pattern: &str) -> Option<Vec<&'a str>> {
    let mut literals = pattern.split("{}").peekable();
    let mut rest = text.strip_prefix(literals.next()?)?;
    let mut parts = Vec::new();
    while let Some(literal) = literals.next() {
        let (part, after) = match literals.peek() {
            Some(_) => rest.split_once(literal)?,
            None => (rest.strip_suffix(literal)?, ""),
        };
        parts.push(part);
        rest = after;
    }
    rest.is_empty().then_some(parts)
}
