//! The values that the page draws. Their TypeScript types are generated from these.

use serde::Serialize;

use super::challenge::ChallengeView;
use super::hindsight::WriteView;
use super::operations::ClientView;
use super::picture::{TallyView, Use};
use super::report::MessageCounts;
use crate::narration::{Moment, Sent};
use crate::protocol::{
    Field, Figure, Handover, Id, Layout, Meaning, Millis, OptionValue, Section, StateKey,
};
use crate::sim::{LinkDelay, MessageView, Network, Position, Status, Violation};
use crate::words::{Names, Text};

/// Everything on screen at one instant.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Frame {
    pub position: Position,
    pub at_start: bool,
    /// The scenario's end is reached, though stepping on is allowed.
    pub finished: bool,
    /// Timers keep running, so there is always more to play.
    pub endless: bool,
    /// Why the run goes no further, if it was stopped before its end.
    pub stopped: Option<Text>,
    /// What a program printed as it booted.
    pub boot_caption: Text,
    /// The student has acted.
    pub interfered: bool,
    /// Deliveries and timers wait for the script, or the student, to ask for them.
    pub manual: bool,
    /// Clockwise, without those that have left.
    pub nodes: Vec<NodeView>,
    /// The lock service, and the store once it matters.
    pub services: Vec<NodeView>,
    pub messages: Vec<MessageView>,
    /// How many entries are left off the start of every node's log.
    pub log_start: usize,
    /// An entry that must be in view, though it may be far from the end of the longest log.
    pub log_focus: Option<usize>,
    /// The client's latest writes.
    pub writes: Vec<WriteView>,
    /// Once a client reads or may retry, these take the place of `writes`.
    pub clients: Vec<ClientView>,
    pub unused_value: String,
    pub uses: Vec<Use>,
    pub layout: Layout,
    /// If the algorithm runs on any graph, the one that it is on.
    pub graph: Option<GraphView>,
    pub partition: Vec<Vec<Id>>,
    pub cuts: Vec<(Id, Id)>,
    pub network: Network,
    pub link_delays: Vec<LinkDelay>,
    /// `None` if the algorithm gives no node a timeout of its own.
    pub own_timeouts: Option<Vec<(Id, OptionValue)>>,
    pub options: Vec<OptionView>,
    pub leaders: Vec<Id>,
    /// It takes the place of the leaders, if the algorithm's job is to choose a value.
    pub choice: Option<ChoiceView>,
    pub counts: MessageCounts,
    /// Those that the latest election has begun, if the algorithm has rounds.
    pub rounds: Option<u32>,
    pub violations: Vec<Violation>,
    pub monitors: Vec<MonitorView>,
    /// How many captioned steps lie behind.
    pub moments: u64,
    /// The latest of them.
    pub moment: Option<Moment>,
    /// The last two messages sent, heartbeats aside.
    pub recent: Vec<Sent>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct ChoiceView {
    /// Those chosen so far.
    pub values: Vec<String>,
    /// What is chosen, and who knows it.
    pub sentence: Text,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct GraphView {
    /// Between the nodes that are present.
    pub edges: Vec<(Id, Id)>,
    /// As files name it.
    pub shape: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct NodeView {
    pub id: Id,
    pub name: Text,
    pub status: Status,
    pub leads: bool,
    /// Whom it believes in.
    pub leader: Option<Id>,
    /// That node does not lead, or its lease or reign is over, or another claims to lead too.
    pub mistaken: bool,
    pub electing: bool,
    pub role: Text,
    pub badge: Text,
    pub fields: Vec<Field>,
    pub figure: Figure,
    pub tally: Option<TallyView>,
    pub timers: Vec<TimerView>,
    /// On a ring, where it would send now.
    pub next: Option<Id>,
    /// On a two-way ring, where it would send anticlockwise.
    pub previous: Option<Id>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct TimerView {
    /// As scenario files write it.
    pub name: String,
    pub label: Text,
    pub set_at: Millis,
    pub due_at: Millis,
    /// The time that a full circle stands for. Random timers share one, so that they can be compared.
    pub scale: Millis,
    /// It only paces heartbeats.
    pub routine: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct OptionView {
    pub name: &'static str,
    pub label: Text,
    pub help: Text,
    pub value: OptionValue,
    /// All that it can be, if that is a short list and no mere switch.
    pub choices: Vec<OptionValue>,
    pub change: Option<ChangeView>,
    #[serde(rename = "isDefault")]
    pub is_default: bool,
    /// The keys of the rules that it adds when it is changed.
    pub adds: Vec<&'static str>,
    /// It says which nodes have a role, which only a new run can change.
    pub role: bool,
}

/// The line of pseudocode that an option changes.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct ChangeView {
    /// The key of the rule that it bears on.
    pub rule: &'static str,
    pub published: Text,
    /// `None` while it is as published.
    pub changed: Option<Text>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct MonitorView {
    pub property: String,
    pub claim: Text,
    pub violated: bool,
    /// It is neither broken nor known to hold, and this says why, such as "still running".
    pub undecided: Option<Text>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Timeline {
    pub end: Millis,
    pub marks: Vec<Mark>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Mark {
    pub position: Position,
    pub kind: MarkKind,
    pub label: Text,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum MarkKind {
    Fault,
    Repair,
    Start,
    Elected,
    Violation,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct AlgorithmView {
    pub name: String,
    pub title: Text,
    /// Its heading in a menu.
    pub family: Text,
    pub layout: Layout,
    pub kinds: Vec<String>,
    /// Pairs of a kind and what to call it, if not by its key.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[string, string][]"))]
    pub kind_labels: &'static [(&'static str, &'static str)],
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""log" | "store""#))]
    pub write_target: &'static str,
    /// The option that turns failure detection on and off, if there is one.
    pub detection: Option<&'static str>,
    pub rules: Vec<RuleView>,
    pub sections: Vec<Section>,
    pub handover: Option<Handover>,
    /// What `[[state]]` can set.
    pub state_keys: Vec<StateKey>,
    /// Those states decide who can win an election.
    pub compares_states: bool,
    pub signs: Vec<Meaning>,
    /// Its job is to choose a value, and not a leader.
    pub proposes: bool,
    /// The headings of the table beside its picture, if it has one.
    pub columns: Vec<Text>,
    /// The actions for which the page has no use with it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Control[]"))]
    pub unsuited: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct RuleView {
    /// As a moment lists it.
    pub key: String,
    pub name: Text,
    pub code: Text,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ScenarioView {
    pub name: String,
    pub title: Text,
    pub is_challenge: bool,
    /// Another lesson teaches the same, so students are not offered this one.
    pub is_repeat: bool,
}

/// What does not change while a scenario runs.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct LessonView {
    /// Its name in the catalogue, if it is built in.
    pub name: Option<String>,
    pub algorithm: String,
    pub title: Text,
    pub description: Text,
    /// Something the viewer should know before trusting the run.
    pub notice: Option<Text>,
    /// At time 0, clockwise.
    pub nodes: Vec<Id>,
    pub names: Vec<NodeName>,
    pub leader: Option<Id>,
    pub longest_delay: Millis,
    pub timeout: Millis,
    pub has_questions: bool,
    pub opens_on_quiz: bool,
    /// The controls that students do not get.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Control[]"))]
    pub withheld: Vec<&'static str>,
    /// The scrubber and the diagram show nothing beyond the instant on show.
    pub hide_future: bool,
    /// Its run is recorded, and not simulated.
    pub is_recording: bool,
    pub challenge: Option<ChallengeView>,
}

/// A name that a scenario has given a node.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct NodeName {
    pub id: u32,
    pub name: String,
}

impl NodeName {
    pub fn all(names: &Names) -> Vec<NodeName> {
        let view = |(id, name): (u32, &str)| NodeName {
            id,
            name: name.into(),
        };
        names.given().map(view).collect()
    }
}
