//! Builds what the page draws from the state of a run.

use super::hindsight::Hindsight;
use super::operations::{ClientView, unused_value};
use super::picture::{TallyView, Use, trim_logs};
use super::report::MessageCounts;
use super::{
    AlgorithmView, Frame, GraphView, MonitorView, NodeView, OptionView, RuleView, ScenarioView,
    TimerView,
};
use crate::narration::{Moment, Sent, choice_in_words, cut_short_in_words, undecided_in_words};
use crate::properties::{STALE_WRITE, is_promise_to_clients};
use crate::protocol::{
    Algorithm, Direction, Id, Layout, OptionSpec, OptionValue, Property, Rank, Shape,
};
use crate::scenario::{Result, catalogue};
use crate::sim::{Action, ActionKind, Run, Setup, Sim, Status};
use crate::words::say;

impl Frame {
    pub fn of(
        sim: &Sim,
        run: &Run,
        moment: Option<Moment>,
        recent: Vec<Sent>,
        hindsight: &Hindsight,
    ) -> Frame {
        let roster = &sim.roster;
        let leaders = sim.leaders();
        let rightful = rightful_leader(sim);
        // A name hides the ID that the rules compare.
        let shows_ranks =
            roster.has_ranks() || (!run.setup.names.is_empty() && !sim.info.symmetric);
        let view = |actor| NodeView::of(sim, actor, rightful, shows_ranks, hindsight);
        let present =
            (roster.ring().iter().copied()).filter(|&it| roster.status(it) != Status::Left);
        let mut nodes: Vec<_> = present.map(view).collect();
        let services = run.services_in_use();
        Frame {
            position: sim.position(),
            at_start: sim.position() == Default::default(),
            finished: sim.is_finished(run),
            endless: sim.has_timers() && !sim.is_manual() && !sim.is_cut_short(),
            stopped: cut_short_in_words(sim),
            boot_caption: sim.boot_caption(),
            interfered: sim.interfered(),
            manual: sim.is_manual() || opens_by_hand(sim, run),
            log_start: trim_logs(nodes.iter_mut().map(|node| &mut node.figure)),
            log_focus: None,
            nodes,
            services: services
                .filter_map(|id| roster.find(id))
                .map(view)
                .collect(),
            messages: sim.messages(),
            writes: hindsight.writes.clone(),
            clients: ClientView::all(sim, run),
            unused_value: unused_value(sim),
            uses: Use::all_in(sim, run),
            layout: roster.topology().layout(),
            graph: sim.info.any_graph.then(|| GraphView::of(sim, run)),
            rounds: sim.rounds(),
            partition: roster.groups(),
            cuts: roster.cuts().to_vec(),
            network: sim.network(),
            link_delays: sim.link_delays().to_vec(),
            own_timeouts: (sim.info.timeout_option()).map(|_| sim.settings.own_timeouts.clone()),
            options: options(sim),
            leaders,
            choice: choice_in_words(sim)
                .zip(sim.chosen_values())
                .map(|(sentence, values)| super::ChoiceView { values, sentence }),
            counts: MessageCounts::of(sim),
            violations: sim.violations.clone(),
            monitors: monitors(sim, run),
            moments: sim.moments(),
            moment,
            recent,
        }
    }
}

impl GraphView {
    fn of(sim: &Sim, run: &Run) -> GraphView {
        let roster = &sim.roster;
        let is_present = |id: &Id| roster.members().binary_search(id).is_ok();
        let nodes = roster.ring().iter().map(|&it| roster.id(it));
        let nodes: Vec<Id> = nodes.filter(is_present).collect();
        let edges = roster.topology().edges(&nodes);
        GraphView {
            edges: edges
                .filter(|(a, b)| is_present(a) && is_present(b))
                .collect(),
            shape: run.setup.topology.shape().map(Shape::name),
        }
    }
}

/// The leader with the newest epoch. Rivals that no epoch tells apart leave nobody rightful, and
/// so does a lease that has run out.
fn rightful_leader(sim: &Sim) -> Option<Id> {
    let newest = sim.newest_leader().ok();
    newest.filter(|&id| sim.cluster.election().is_backed(id))
}

impl NodeView {
    fn of(
        sim: &Sim,
        actor: usize,
        rightful: Option<Id>,
        shows_ranks: bool,
        hindsight: &Hindsight,
    ) -> NodeView {
        let id = sim.roster.id(actor);
        let status = sim.roster.status(actor);
        let belief = sim.belief(actor);
        let summary = sim.cluster.summary(actor);
        let figure = sim.cluster.figure(actor, !status.is_alive());
        let hop = |direction, layouts: &[Layout]| {
            let sends = id.is_node()
                && status.is_alive()
                && layouts.contains(&sim.roster.topology().layout());
            sends.then(|| sim.next_hop(actor, direction).next)?
        };
        let timers = sim.timers_of(actor).map(|pending| {
            let timer = sim.info.timer(pending.slot);
            let shared_scale = if pending.random { sim.timeout() } else { 0 };
            TimerView {
                name: timer.name.clone(),
                label: timer.label.clone(),
                set_at: pending.set_at,
                due_at: pending.due,
                scale: shared_scale.max(pending.due - pending.set_at),
                routine: timer.routine,
            }
        });
        NodeView {
            id,
            name: id.label(),
            status,
            leads: belief.leader == Some(id),
            leader: belief.leader,
            mistaken: match (belief.leader, rightful) {
                (None, _) => false,
                (Some(believed), Some(rightful)) => believed != rightful,
                (Some(_), None) => !sim.awaits_its_leader(actor),
            },
            electing: belief.electing && status.is_alive(),
            role: if status.is_alive() {
                summary.role
            } else {
                say!(role_crashed)
            },
            badge: match sim.roster.rank(actor) {
                Rank(rank) if shows_ranks && id.is_node() && summary.badge.is_blank() => {
                    say!(badge_rank { rank })
                }
                _ => summary.badge,
            },
            fields: summary.fields,
            tally: TallyView::of(sim, actor, &figure, hindsight),
            figure,
            timers: timers.collect(),
            next: hop(Direction::Clockwise, &[Layout::Ring, Layout::TwoWayRing]),
            previous: hop(Direction::Anticlockwise, &[Layout::TwoWayRing]),
        }
    }
}

fn options(sim: &Sim) -> Vec<OptionView> {
    let voters = sim.settings.voters().unwrap_or(sim.roster.members());
    let view = |spec: &OptionSpec| {
        let value = sim.settings.get(spec.name).unwrap_or(spec.default);
        let change = sim
            .info
            .changes
            .iter()
            .find(|it| it.option.name == spec.name);
        let added = (sim.info.optional_rules.iter()).filter(|it| it.0 == spec.name);
        OptionView {
            is_default: value == spec.default,
            adds: added.map(|it| it.1).collect(),
            name: spec.name,
            label: spec.label(),
            help: spec.help(),
            value,
            choices: value.choices(voters.len() as u32),
            role: matches!(value, OptionValue::Nodes(_)),
            change: change.map(|change| super::ChangeView {
                rule: change.rule,
                published: change.line(spec.default),
                changed: (value != spec.default).then(|| change.line(value)),
            }),
        }
    };
    sim.info.options.iter().map(view).collect()
}

/// A lesson whose script begins by holding every message is by hand from its first picture.
fn opens_by_hand(sim: &Sim, run: &Run) -> bool {
    let first = run.events.iter().position(|it| !it.by_student);
    first.is_some_and(|place| {
        let event = &run.events[place];
        sim.events_done() <= place && event.at == 0 && matches!(event.action, Action::Manual(true))
    })
}

fn monitors(sim: &Sim, run: &Run) -> Vec<MonitorView> {
    let view = |property: &Property| {
        let violated = sim.has_violated(&property.name);
        MonitorView {
            property: property.name.clone(),
            claim: property.claim.clone(),
            violated,
            undecided: undecided_in_words(sim, property).filter(|_| !violated),
        }
    };
    // A promise about the store would puzzle a student who cannot see one.
    let shows_store = run.services_in_use().any(|it| it == Id::STORE);
    let properties = sim.info.properties.iter();
    properties
        .filter(|it| shows_store || it.name != STALE_WRITE)
        .filter(|it| !is_promise_to_clients(it) || run.has_clients())
        .map(view)
        .collect()
}

impl AlgorithmView {
    pub fn of(algorithm: &Algorithm) -> AlgorithmView {
        let info = &algorithm.info;
        let rules = info.rules.iter().map(|rule| RuleView {
            key: rule.key.clone(),
            name: rule.name.clone(),
            code: rule.code.clone(),
        });
        let unsuited = ActionKind::ALL.iter().filter(|it| !it.suits(info));
        AlgorithmView {
            name: info.name.clone(),
            title: info.title.clone(),
            family: info.family(),
            layout: info.topology.layout(),
            kinds: info.kinds.clone(),
            kind_labels: info.kind_labels,
            write_target: if info.has_store() { "store" } else { "log" },
            detection: info.detection,
            rules: rules.collect(),
            sections: info.sections.clone(),
            handover: info.handover,
            state_keys: info.state_keys.clone(),
            compares_states: !info.state_keys.is_empty()
                && Sim::new(&Setup::new(algorithm)).prospects().is_ok(),
            signs: info.signs.clone(),
            proposes: info.proposes,
            columns: info.columns.clone(),
            unsuited: unsuited.map(|it| it.key()).collect(),
        }
    }
}

impl ScenarioView {
    pub fn of(name: String) -> Result<ScenarioView> {
        let lesson = catalogue::find(&name)?;
        Ok(ScenarioView {
            is_repeat: catalogue::REPEATS.iter().any(|it| it.0 == name),
            name,
            title: lesson.heading().0,
            is_challenge: lesson.challenge.is_some(),
        })
    }
}
