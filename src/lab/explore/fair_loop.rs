//! Finds a fair way round a strongly connected component: one that passes over no message or timer.

use super::model::{Choice, Memo, Model, Move, MoveResult, State, TimerState};
use super::visited::{Visited, pack};
use crate::lab::job::Pace;
use crate::protocol::TimerSlot;
use crate::sim::{Actor, MessageVerb};

/// Something that waits where the cycle begins, and that the cycle must see to.
#[derive(Clone, Copy)]
enum Pending {
    Message(u32),
    Timer(Actor, TimerSlot, TimerState),
}

#[derive(Clone)]
struct Edge {
    choice: Choice,
    to: State,
    /// The actor that took a step, and a bit for each of its timers that it touched.
    timers_touched: Option<(Actor, u64)>,
}

impl Edge {
    fn serves(&self, pending: Pending) -> bool {
        match pending {
            Pending::Message(message) => {
                self.choice.step == Move::Message(MessageVerb::Deliver, message)
            }
            Pending::Timer(owner, slot, _) => self
                .timers_touched
                .is_some_and(|(actor, timers)| actor == owner && timers >> slot & 1 == 1),
        }
    }
}

/// The visited states of one component, and all that they represent.
pub(super) struct Component<'a> {
    pub model: &'a mut Model,
    pub visited: &'a Visited,
    /// They are in ascending order.
    pub states: &'a [u32],
    pub pace: &'a Pace,
}

impl Component<'_> {
    /// Goes from `home` back to it, by way of the nearest pending thing each time. It passes over a
    /// fixed timer if the network is never quiet, as only a clock can tell what comes of that.
    pub async fn fair_cycle(&mut self, home: &State) -> Option<Vec<Choice>> {
        let mut pending = self.pending(home);
        let mut here = home.clone();
        let mut cycle = Vec::new();
        while let Some(leg) = self
            .path(&here, &|edge| pending.iter().any(|&it| edge.serves(it)))
            .await
        {
            let last = &leg[leg.len() - 1];
            // One delivery sees to one copy of a message.
            let is_message = |it: Pending| matches!(it, Pending::Message(_));
            let delivered = (pending.iter()).position(|&it| is_message(it) && last.serves(it));
            delivered.map(|index| pending.swap_remove(index));
            pending.retain(|&it| is_message(it) || !last.serves(it));
            cycle.extend(leg.iter().map(|edge| edge.choice));
            here.clone_from(&last.to);
        }
        let may_wait = |it: &Pending| {
            matches!(it, Pending::Timer(_, _, TimerState::Fixed(_)))
                && !self.model.bounds.early_timers
        };
        if !pending.iter().all(may_wait) {
            return None;
        }
        if here != *home {
            let leg = self.path(&here, &|edge| edge.to == *home).await?;
            cycle.extend(leg.iter().map(|edge| edge.choice));
        }
        Some(cycle)
    }

    fn pending(&self, state: &State) -> Vec<Pending> {
        let messages = self.model.messages(state).iter();
        let mut pending: Vec<Pending> = messages.map(|&it| Pending::Message(it)).collect();
        for it in self.model.actors(state) {
            let timers = it.timers.iter().copied().zip(0..);
            let running = timers.filter(|&(timer, _)| timer != TimerState::Off);
            pending.extend(running.map(|(timer, slot)| Pending::Timer(it.actor, slot, timer)));
        }
        pending
    }

    /// The shortest path within the component whose last edge is wanted.
    async fn path(&mut self, start: &State, wanted: &dyn Fn(&Edge) -> bool) -> Option<Vec<Edge>> {
        // Each state, with the place in this list of the one before it, and the edge between.
        let mut reached: Memo<State, Option<(usize, Edge)>> = Memo::default();
        reached.insert(start.clone(), None);
        for place in 0.. {
            for edge in self.edges(reached.get_index(place)?.0) {
                self.pace.tick(8).await;
                if wanted(&edge) {
                    let before = |&(place, _): &(usize, Edge)| reached[place].clone();
                    let back = std::iter::successors(Some((place, edge)), before);
                    let mut path: Vec<Edge> = back.map(|(_, edge)| edge).collect();
                    path.reverse();
                    return Some(path);
                }
                (reached.entry(edge.to.clone())).or_insert(Some((place, edge)));
            }
        }
        None
    }

    fn edges(&mut self, from: &State) -> Vec<Edge> {
        let mut edges = Vec::new();
        for (choice, applied, to) in self.model.successors(from) {
            if applied.result == MoveResult::Taken
                && self.model.can_recur(from, choice.step, &applied)
                && self.holds(&to)
            {
                let parts = &self.model.parts;
                let transition = applied.transition.map(|it| parts.transition(it));
                edges.push(Edge {
                    choice,
                    to,
                    timers_touched: transition
                        .map(|it| (parts.actor_states[it.after].actor, it.timers_touched)),
                });
            }
        }
        edges
    }

    fn holds(&mut self, state: &State) -> bool {
        let mut bytes = Vec::new();
        let hash = pack(&self.model.representative(state), &mut bytes);
        let index = self.visited.find(&bytes, hash);
        index.is_some_and(|index| self.states.binary_search(&index).is_ok())
    }
}
