//! The moves that a loop could be made of, and their strongly connected components.

use crate::lab::job::Pace;

/// States are added in order, each with the states it leads to.
#[derive(Default)]
pub(super) struct Graph {
    /// Where each state's targets end.
    ends: Vec<u32>,
    targets: Vec<u32>,
}

const UNSEEN: u32 = 0;
const FINISHED: u32 = u32::MAX;

/// A state on the depth-first path.
struct Visit {
    state: u32,
    edges_tried: usize,
    /// The earliest rank that it is known to reach.
    low_link: u32,
    /// Its place in the stack.
    place: usize,
}

impl Graph {
    #[inline]
    pub fn add_edge(&mut self, target: u32) {
        self.targets.push(target);
    }

    #[inline]
    pub fn end_state(&mut self) {
        self.ends.push(self.targets.len() as u32);
    }

    /// This counts the ranks that finding components takes, too.
    pub fn bytes(&self) -> usize {
        size_of::<u32>() * (self.ends.capacity() + self.targets.capacity() + self.ends.len())
    }

    fn edges(&self, state: u32) -> &[u32] {
        let state = state as usize;
        let start = state.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.targets[start as usize..self.ends[state] as usize]
    }

    /// The components that hold a cycle, by Tarjan's algorithm. Each is ascending, and so are
    /// their first states.
    pub async fn components(&self, pace: &Pace) -> Vec<Vec<u32>> {
        let mut ranks = vec![UNSEEN; self.ends.len()];
        let mut path = Vec::<Visit>::new();
        let mut stack = Vec::new();
        let mut components = Vec::new();
        let mut last_rank = 0;
        for root in 0..ranks.len() as u32 {
            let mut arriving = Some(root).filter(|&root| ranks[root as usize] == UNSEEN);
            loop {
                pace.tick(1).await;
                if let Some(state) = arriving.take() {
                    last_rank += 1;
                    ranks[state as usize] = last_rank;
                    path.push(Visit {
                        state,
                        edges_tried: 0,
                        low_link: last_rank,
                        place: stack.len(),
                    });
                    stack.push(state);
                }
                let Some(visit) = path.last_mut() else { break };
                let edges = self.edges(visit.state);
                if let Some(&target) = edges.get(visit.edges_tried) {
                    visit.edges_tried += 1;
                    // A state that has not been expanded yet has no rank, and leads nowhere.
                    match ranks.get(target as usize).copied().unwrap_or(FINISHED) {
                        UNSEEN => arriving = Some(target),
                        rank => visit.low_link = visit.low_link.min(rank),
                    }
                    continue;
                }
                let Visit {
                    state,
                    low_link,
                    place,
                    ..
                } = *visit;
                path.pop();
                if low_link == ranks[state as usize] {
                    if stack.len() > place + 1 || edges.contains(&state) {
                        components.push(stack[place..].to_vec());
                    }
                    stack
                        .drain(place..)
                        .for_each(|it| ranks[it as usize] = FINISHED);
                } else if let Some(parent) = path.last_mut() {
                    parent.low_link = parent.low_link.min(low_link);
                }
            }
        }
        components.iter_mut().for_each(|it| it.sort_unstable());
        components.sort_unstable();
        components
    }
}
