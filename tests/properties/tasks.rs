//! Tasks other than electing the highest ID, each with right and wrong programs.

use super::support::{file, ringleader};
use super::{ALL_SERVED, MANUAL, ONE_INSIDE, assert_fails, assert_passes, block, changed};
use super::{never_answers, never_defers};

const IDLE: &str = "from ringleader import Node\nclass Idle(Node):\n    pass\n";

/// Each node hears every ID, and `CHOICE` picks its leader from them.
const GOSSIP: &str = "from ringleader import Node
class Gossip(Node):
    heard = set()
    def on_start(self):
        self.broadcast('hello')
    def on_hello(self, sender):
        self.heard.add(sender)
        if len(self.heard) == len(self.neighbours):
            ids = sorted(self.heard | {self.id})
            self.leader = CHOICE
";

fn election(terms: &str) -> String {
    format!(
        "algorithm = 'program'\nshape = 'complete'\n[assignment]\n{terms}\n\
         [[assignment.checks]]\nname = 'Runs'\nsizes = [3, 6]\norders = ['shuffled']\nstarters = 'all'\n\
         [[assignment.checks]]\nname = 'Search'\nnodes = [2, 3, 1]\nstarters = 'all'\nexplore = {{}}\n"
    )
}

#[test]
fn the_manuals_example_marks_as_the_manual_says() {
    let (task, solution) = (block("toml"), block("python"));
    assert_passes(task, solution);
    let starter = ringleader(&["check", &file("mutex.toml", task), "--starter"]).stdout;
    assert_eq!(assert_fails(task, &starter, ALL_SERVED)["score"], 0.0);
    for (program, reason) in [
        (
            changed(solution, "max(self.clock, stamp[0])", "self.clock"),
            ONE_INSIDE,
        ),
        (
            changed(solution, "== len(self.neighbours)", "== 1"),
            ONE_INSIDE,
        ),
        (never_defers(), ONE_INSIDE),
        (never_answers(), ALL_SERVED),
        (
            changed(solution, "inside", "busy"),
            "P1 has no variable `inside`",
        ),
    ] {
        assert!(MANUAL.contains(reason), "{reason}");
        assert_fails(task, &program, reason);
    }
}

#[test]
fn the_lowest_id_wins() {
    let task = election("winner = 'lowest'");
    assert_passes(&task, &GOSSIP.replace("CHOICE", "ids[0]"));
    assert_fails(
        &task,
        &GOSSIP.replace("CHOICE", "ids[-1]"),
        "the lowest live ID is",
    );
    assert_eq!(assert_fails(&task, IDLE, "No node names")["score"], 0.0);
}

#[test]
fn two_leaders_are_elected() {
    let task = election(
        "winner = 'none'\nproperties = '''
from ringleader import always, in_the_end
def leaders(nodes):
    return sum(node.leader == node.id for node in nodes)
@always
def few(nodes):
    'At most two lead.'
    return leaders(nodes) <= 2
@in_the_end
def enough(nodes):
    'Two lead.'
    return leaders(nodes) == 2
'''",
    );
    let top = |count| {
        GOSSIP.replace(
            "CHOICE",
            &format!("self.id if self.id in ids[-{count}:] else None"),
        )
    };
    assert_passes(&task, &top(2));
    assert_fails(&task, &top(3), "At most two lead.");
    assert_fails(&task, &top(1), "Two lead.");
    assert_eq!(assert_fails(&task, IDLE, "Two lead.")["score"], 0.0);
}

#[test]
fn single_decree_paxos() {
    let (task, right) = (include_str!("paxos.toml"), include_str!("paxos.py"));
    assert_passes(task, right);
    for (old, new) in [
        ("max(earlier)[1] if earlier else ", ""),
        ("if ballot >= self.promised", "if True"),
        ("if ballot > self.promised", "if True"),
        ("// 2 + 1", "// 2"),
    ] {
        assert_fails(
            task,
            &changed(right, old, new),
            "No two nodes decide differently.",
        );
    }
}
