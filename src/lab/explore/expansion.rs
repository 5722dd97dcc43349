//! Works out where each move of a state leads. This is most of a search's work, and the part that
//! threads share.

use std::ops::Range;

use super::model::{Choice, Known, Model, Move, MoveResult, State};
use super::visited::{Visited, pack};

/// A thread that shares the model leaves a state that needs something new to the one that owns it.
pub(super) enum Access<'a> {
    Shared(&'a Model),
    Sole(&'a mut Model),
}

impl Access<'_> {
    #[inline]
    fn model(&self) -> &Model {
        match self {
            Access::Shared(model) => model,
            Access::Sole(model) => model,
        }
    }

    #[inline]
    fn ask<T>(&mut self, mut question: impl FnMut(&Model) -> Known<T>) -> Option<T> {
        match self {
            Access::Shared(model) => question(model).ok(),
            Access::Sole(model) => Some(model.learning(question)),
        }
    }
}

pub(super) struct Successor {
    pub result: MoveResult,
    /// Where its state lies in [`Expansions::bytes`].
    pub packed: Range<usize>,
    pub hash: u32,
    /// An endless loop could hold this move.
    pub can_recur: bool,
    pub is_stuck: bool,
    pub is_goal: bool,
}

#[derive(Clone)]
pub(super) struct Expansion {
    /// Where they lie in [`Expansions::successors`].
    pub successors: Range<usize>,
    pub met_backlog: bool,
}

/// The successors of some states, in a few buffers that are used again and again.
#[derive(Default)]
pub(super) struct Expansions {
    pub successors: Vec<Successor>,
    pub bytes: Vec<u8>,
    state: State,
    next: State,
    scratch: [State; 2],
    moves: Vec<Move>,
}

impl Expansions {
    pub fn clear(&mut self) {
        self.successors.clear();
        self.bytes.clear();
    }

    /// Returns `None` if the model is shared, and has something to learn first.
    pub fn add(&mut self, mut access: Access, visited: &Visited, index: u32) -> Option<Expansion> {
        let state = &mut self.state;
        let next = &mut self.next;
        let first = self.successors.len();
        visited.read(index, state);
        let met_backlog = access.model().moves(state, &mut self.moves);
        let may_loop = access.model().may_loop(state);
        for &step in &self.moves {
            for branch in 0.. {
                let applied = access.ask(|it| it.apply(state, Choice { step, branch }, next))?;
                let leads_on = applied.result.leads_on();
                let start = self.bytes.len();
                let mut hash = 0;
                if leads_on {
                    access.ask(|model| model.represent(next, &mut self.scratch))?;
                    hash = pack(next, &mut self.bytes);
                }
                let model = access.model();
                self.successors.push(Successor {
                    result: applied.result,
                    packed: start..self.bytes.len(),
                    hash,
                    can_recur: may_loop && model.can_recur(state, step, &applied),
                    is_stuck: leads_on && model.is_stuck(next),
                    is_goal: leads_on && model.is_goal(next),
                });
                if branch + 1 == applied.branches {
                    break;
                }
            }
        }
        Some(Expansion {
            successors: first..self.successors.len(),
            met_backlog,
        })
    }
}
