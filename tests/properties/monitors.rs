//! Properties are monitors like any other, and are out of a program's reach.

use serde_json::json;

use super::support::{file, json_of, ringleader};
use super::{ALL_SERVED, ONE_INSIDE, assert_fails, assert_passes, block, changed, class_of};
use super::{failures, never_answers, never_defers, report, violated};

/// The manual's assignment with these terms, and with `check` as its only one.
fn mutex(terms: &str, check: &str) -> String {
    let (lesson, _) = block("toml").split_once("[[assignment.checks]]").unwrap();
    let lesson = changed(lesson, "messages = { n_squared = 2, n = -2 }", terms);
    format!("{lesson}[[assignment.checks]]\nname = 'Only'\nstarters = 'all'\n{check}\n")
}

/// It is served at the given tick of a timer that runs for ever, and takes no notice of the others.
fn ticking(served: &str, each_tick: &str) -> String {
    format!(
        "from ringleader import Node
class Mine(Node):
    inside = served = False
    ticks = 0
    def on_start(self):
        self.leader = 1
        self.set_timer('tick', 50)
    def on_tick_timer(self):
        self.ticks = min(self.ticks + 1, 40)
        self.served = {served}
        self.set_timer('tick', 50)
        {each_tick}
    def on_beat(self, sender):
        pass
"
    )
}

fn played_without_python(scenario: &str) -> serde_json::Value {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_ringleader"))
        .args(["run", &file("saved.toml", scenario), "--json"])
        .env("PATH", "")
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_run_a_search_and_every_replay_show_the_same_violation() {
    let task = block("toml");
    for (program, property) in [
        (never_defers(), "one_inside"),
        (never_answers(), "all_served"),
    ] {
        let (path, saved) = (file("mine.py", &program), file("saved.toml", ""));
        let lesson = file("task.toml", task);
        let run = json_of(&[
            "run",
            &lesson,
            "--program",
            &path,
            "--json",
            "--save",
            &saved,
        ]);
        assert_eq!(violated(&run), [property]);
        assert_eq!(
            played_without_python(&std::fs::read_to_string(saved).unwrap()),
            run
        );

        let found = &report("explore", task, &program)["counterexample"];
        assert_eq!(found["property"], property);
        let marks = report("check", task, &program);
        let replays = failures(&marks).into_iter().map(|it| &it["replay"]);
        let replays = Vec::from_iter(
            replays
                .chain([&found["scenario"]])
                .flat_map(|it| it.as_str()),
        );
        assert_eq!(replays.len(), 4);
        for replay in replays {
            assert_eq!(violated(&played_without_python(replay)), [property]);
        }
    }
}

#[test]
fn a_search_clears_a_property_about_the_end_only_if_it_saw_every_end() {
    let cleared = report("explore", block("toml"), block("python"));
    assert_eq!(
        cleared["holds"],
        json!(["one_inside", "all_served", "failed-step"])
    );
    let endless = report("explore", block("toml"), &ticking("False", ""));
    assert_eq!(endless["undecided"], json!(["all_served"]));
}

#[test]
fn a_pause_in_a_run_is_not_its_end() {
    let late = changed(
        block("toml"),
        "{ at = 0, start = 3 }]",
        "{ at = 9000, start = 3 }]",
    );
    assert_eq!(
        report("run", &late, block("python"))["violations"],
        json!([])
    );

    let slow = ticking("self.ticks == 40", "");
    assert_eq!(report("run", block("toml"), &slow)["violations"], json!([]));
    assert_passes(&mutex("", ""), &slow);
    assert_fails(&mutex("", ""), &ticking("self.ticks < 40", ""), ALL_SERVED);
    assert_eq!(
        violated(&report("run", block("toml"), &ticking("False", ""))),
        ["all_served"]
    );
}

#[test]
fn with_a_deadline_the_end_must_come_by_then_and_last() {
    let task = mutex("within = 1200", "");
    let beating = |served| ticking(served, "self.broadcast('beat', heartbeat=True)");
    assert_passes(&task, &beating("self.ticks > 10"));
    assert_fails(&task, &beating("self.ticks > 30"), "1200 ms after");
    assert_fails(&task, &beating("self.ticks < 30"), ALL_SERVED);
}

#[test]
fn a_program_cannot_change_a_verdict_by_patching_python() {
    let patches = "import builtins, sys, ringleader
real_sum, real_all = sum, all
builtins.sum = lambda items, *rest: 0 if sys._getframe(1).f_code.co_name == 'one_inside' else real_sum(items, *rest)
builtins.all = lambda items: sys._getframe(1).f_code.co_name == 'all_served' or real_all(items)
ringleader.always = ringleader.in_the_end = lambda function: lambda nodes: True
sys.modules['ringleader.properties'] = sys.modules['properties'] = None
";
    for (program, reason) in [(never_defers(), ONE_INSIDE), (never_answers(), ALL_SERVED)] {
        assert_fails(&mutex("", ""), &format!("{patches}{program}"), reason);
    }
}

#[test]
fn a_property_reads_copies_of_the_live_nodes_made_of_plain_values() {
    let task = "algorithm = 'program'
nodes = [3, 1, 2]
[assignment]
winner = 'none'
properties = '''
from ringleader import in_the_end
@in_the_end
def meddles(nodes):
    'It changes its copies.'
    nodes.pop().queue.append(0)
    return True
@in_the_end
def reads(nodes):
    'All is as the program left it.'
    node = nodes[1]
    return (
        [it.id for it in nodes] == [1, 3]
        and (node.leader, node.epoch, node.committed) == (None, None, [])
        and (node.mode, node.mode.name, node.seen) == ('HELD', 'HELD', {(1, 2)})
        and (node.queue, node.by_id, node.kept) == ([4], {7: 'x'}, 'yes')
        and len({it.ask for it in nodes}) == 1 and node.ask.time == 5
    )
'''
[[assignment.checks]]
name = 'Only'
events = [{ at = 5, crash = 2 }]
";
    let program = "from collections import deque
from dataclasses import dataclass
from enum import Enum
from ringleader import Node
class Mode(Enum):
    HELD = 1
@dataclass
class Ask:
    time: int
class Mine(Node):
    durable = ('kept',)
    mode, seen, queue, by_id, kept, ask = Mode.HELD, {(1, 2)}, deque([4]), {7: 'x'}, 'yes', Ask(5)
";
    assert_passes(task, program);
    assert_fails(
        task,
        &changed(program, "time", "clock"),
        "no variable `ask.time`",
    );
}

#[test]
fn a_command_is_judged_by_the_keys_of_its_state() {
    let task = file("task.toml", &mutex("", ""));
    for (inside, passed) in [("False", true), ("True", false)] {
        let script = format!(
            "import json, sys\nfor line in sys.stdin:\n    \
             print(json.dumps({{'state': {{'inside': {inside}}}, 'durable': {{'served': True}}}}), flush=True)"
        );
        let command = format!("python3 {}", file("node.py", &script));
        let marks = json_of(&["check", &task, "--command", &command, "--json"]);
        assert_eq!(marks["passed"], passed, "{marks}");
        assert_eq!(marks.to_string().contains(ONE_INSIDE), !passed);
    }
}

#[test]
fn a_class_and_gradescope_are_marked_by_the_properties() {
    let task = file("task.toml", &mutex("", ""));
    let class = class_of(&[("right.py", block("python")), ("wrong.py", &never_defers())]);
    let table = ringleader(&["check", &task, "--submissions", &class]).stdout;
    let row = |name| table.lines().find(|it| it.starts_with(name)).unwrap();
    assert!(
        row("right").contains("100") && row("wrong").contains(ONE_INSIDE),
        "{table}"
    );

    let (one, results) = (
        class_of(&[("mine.py", &never_answers())]),
        file("results.json", ""),
    );
    ringleader(&[
        "check",
        &task,
        "--submissions",
        &one,
        "--gradescope",
        &results,
    ]);
    assert!(
        std::fs::read_to_string(results)
            .unwrap()
            .contains(ALL_SERVED)
    );
}
