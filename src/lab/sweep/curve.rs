//! An algorithm's formulas, as figures and as curves to draw behind the measured ones.

use serde::Serialize;

use crate::protocol::{Algorithm, Formula, Id, Measures, Size, Trial};
use crate::sim::Network;
use crate::words::{Text, say};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Curve {
    pub formula: Text,
    pub is_upper_bound: bool,
    /// Nodes and cost, close enough together to look smooth.
    pub samples: Vec<(u32, f64)>,
}

/// A formula, in the unit of what is measured.
#[derive(Clone, Copy)]
pub(super) struct Theory<'a> {
    algorithm: &'a Algorithm,
    formula: Formula,
    in_hops: bool,
}

impl<'a> Theory<'a> {
    pub fn of(algorithm: &'a Algorithm, trial: Trial) -> Measures<Option<Theory<'a>>> {
        let mut theories = (algorithm.costs.formulas)(trial).map(|formula| {
            Some(Theory {
                algorithm,
                formula: formula?,
                in_hops: false,
            })
        });
        if let Some(time) = &mut theories.time {
            time.in_hops = true;
        }
        theories
    }

    pub fn at(self, nodes: u32) -> f64 {
        let hop = Network::default().delay.1 as f64;
        (self.formula.value)(self.size(nodes)) * if self.in_hops { hop } else { 1.0 }
    }

    fn size(self, nodes: u32) -> Size {
        let info = &self.algorithm.info;
        let n = nodes.into();
        if !info.any_graph {
            return Size { n, m: 0.0, d: 0.0 };
        }
        let nodes: Vec<Id> = (1..=nodes).map(Id).collect();
        let m = info.topology.edges(&nodes).count() as f64;
        let d = info.topology.paths(&nodes).diameter();
        Size { n, m, d: d.into() }
    }

    /// From the first of `sizes` to the last.
    pub fn curve(self, sizes: &[u32]) -> Curve {
        let last = sizes[sizes.len() - 1];
        let next = |&nodes: &u32| (nodes < last).then(|| (nodes + 1 + nodes / 16).min(last));
        let samples = std::iter::successors(Some(sizes[0]), next);
        let is_upper_bound = self.formula.is_upper_bound;
        Curve {
            formula: say!(sweep_formula {
                sign: Text::verbatim(if is_upper_bound { "≤ " } else { "" }),
                formula: Text::verbatim(self.formula.notation),
                hops: self.in_hops
            }),
            is_upper_bound,
            samples: samples.map(|nodes| (nodes, self.at(nodes))).collect(),
        }
    }
}
