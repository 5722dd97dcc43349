//! Puts one cluster's events in order: by cause first, and by time second.

mod causes;
mod clocks;
mod lives;
mod pairs;

use std::sync::Arc;

use super::files::Files;
use super::nodes::{Node, Nodes};
use super::{Line, Progress, Transcript};

pub(super) async fn arrange(
    read: Vec<Line>,
    nodes: Nodes,
    files: Arc<Files>,
    progress: Progress,
) -> Transcript {
    let total = read.len();
    let mut of_node: Vec<Vec<Line>> = (0..nodes.len()).map(|_| Vec::new()).collect();
    for line in read {
        of_node[line.event.node].push(line);
    }
    // From here until the merge, each node's lines lie together and in its own order.
    let mut lines = Vec::with_capacity(total);
    for node in nodes.in_order() {
        lines.extend(lives::in_own_order(std::mem::take(&mut of_node[node])));
        progress.made(0.2 / nodes.len() as f64).await;
    }
    pairs::pair(&mut lines, progress.part(0.5)).await;
    let causes = causes::of(&lines);
    let skew = clocks::align(&mut lines, &causes, nodes.len());
    progress.made(0.1).await;
    let order = merge(&lines, &causes);
    progress.made(0.1).await;
    rearrange(&mut lines, &order);
    progress.made(0.1).await;
    Transcript {
        files,
        nodes,
        posthumous: total - lines.len(),
        lines,
        skew,
    }
}

/// The lines' indices, each taken when it is the earliest whose cause has been taken.
fn merge(lines: &[Line], causes: &[Option<usize>]) -> Vec<usize> {
    let node = |index: usize| -> Option<Node> { Some(lines.get(index)?.event.node) };
    let is_first = |&index: &usize| index == 0 || node(index) != node(index - 1);
    let mut heads: Vec<usize> = (0..lines.len()).filter(is_first).collect();
    let mut is_taken = vec![false; lines.len()];
    let mut order = Vec::with_capacity(lines.len());
    // Lines that were paired wrongly can all wait for each other. The earliest then goes anyway.
    let waits = |is_taken: &[bool], index: usize| causes[index].is_some_and(|it| !is_taken[it]);
    while let Some(head) = (0..heads.len()).min_by(|&a, &b| {
        let (a, b) = (heads[a], heads[b]);
        let by_cause = waits(&is_taken, a).cmp(&waits(&is_taken, b));
        by_cause.then(lines[a].at.total_cmp(&lines[b].at))
    }) {
        let index = heads[head];
        is_taken[index] = true;
        order.push(index);
        if node(index + 1) == node(index) {
            heads[head] += 1;
        } else {
            heads.remove(head);
        }
    }
    order
}

fn rearrange(lines: &mut [Line], order: &[usize]) {
    let mut new_index = vec![0; lines.len()];
    for (new, &old) in order.iter().enumerate() {
        new_index[old] = new;
    }
    let began = order.first().map_or(0.0, |&first| lines[first].at);
    let mut now = 0.0;
    for &old in order {
        let line = &mut lines[old];
        now = f64::max(now, line.at - began);
        line.at = now;
        line.partner = line.partner.map(|it| new_index[it as usize] as u32);
    }
    for index in 0..lines.len() {
        while new_index[index] != index {
            let target = new_index[index];
            lines.swap(index, target);
            new_index.swap(index, target);
        }
    }
}
