//! Students' programs on the command line: the protocol, the Python library and saved runs.

#[path = "programs/library.rs"]
mod library;
#[path = "programs/support.rs"]
mod support;

use serde_json::{Value, json};
use support::{file, json_of, python, ringleader};

const RING: &str = "algorithm = 'program'\nnodes = [1, 2, 3]\nevents = [{ at = 0, start = 1 }]\n";
const CHANG_ROBERTS: &str = "python/examples/chang_roberts.py";

/// A command whose reply is a Python expression of the request `r` and its input `i`.
fn command(expression: &str) -> String {
    let script = format!(
        "import json, sys\nfor line in sys.stdin:\n r = json.loads(line); i = r['input']\n reply = {expression}\n print(reply if isinstance(reply, str) else json.dumps(reply), flush=True)"
    );
    format!("python3 '{}'", file("command.py", &script))
}

fn report(scenario: &str, flag: &str, program: &str) -> Value {
    json_of(&[
        "run",
        &file("scenario.toml", scenario),
        flag,
        program,
        "--json",
        "--trace",
    ])
}

fn failure(report: &Value) -> &str {
    assert_eq!(
        report["violations"][0]["property"], "failed-step",
        "{report}"
    );
    report["violations"][0]["sentence"].as_str().unwrap()
}

#[test]
fn a_request_has_the_keys_of_the_protocol() {
    let echo = command("{'state': {'last': {**r, 'state': None}}}");
    let request =
        |scenario: &str| report(scenario, "--command", &echo)["nodes"][0]["state"]["last"].clone();
    let expected = json!({
        "node": 1, "members": [1, 2, 3], "neighbours": [2, 3], "next": 2, "previous": 3,
        "state": null, "durable": null, "draws": [], "input": { "type": "start" },
    });
    assert_eq!(request(RING), expected);
    let on_line = request(&format!("{RING}shape = 'line'\nprogram.members = false"));
    let seen = ["members", "neighbours", "next"].map(|key| on_line[key].clone());
    assert_eq!(seen, [Value::Null, json!([2]), Value::Null]);
}

#[test]
fn a_crash_keeps_only_what_is_durable() {
    let program = command(
        "{'durable': {'boots': (r['durable'] or {'boots': 0})['boots'] + 1}} if i['type'] == 'boot' \
         else {'state': {'started': True}, 'leader': 1, 'epoch': 4, 'timers': [{'name': 't', 'after': 50}]}",
    );
    let events = "events = [{ at = 0, start = 1 }, { at = 5, crash = 1 }, { at = 9, restart = 1 }]";
    let report = report(
        &format!("algorithm = 'program'\nuntil = 200\n{events}"),
        "--command",
        &program,
    );
    let node = &report["nodes"][0];
    assert_eq!(
        [&node["state"], &node["leader"], &node["epoch"]],
        [&json!({ "boots": 2 }), &Value::Null, &Value::Null]
    );
}

#[test]
fn timers_that_tie_fire_by_name_whichever_was_met_first() {
    for names in ["'ab'", "'ba'"] {
        let program = command(&format!(
            "{{'timers': [{{'name': n, 'after': 5}} for n in {names}]}} if i['type'] == 'start' \
             else {{'state': (r['state'] or '') + i.get('name', '')}}"
        ));
        assert_eq!(
            report(RING, "--command", &program)["nodes"][0]["state"]["state"],
            "ab"
        );
    }
}

#[test]
fn a_draw_is_asked_again_with_its_number_and_explored_every_way() {
    let dice = command(
        "{'draw': 6} if i['type'] == 'start' and not r['draws'] else {'leader': r['node'] if r['draws'] == [5] else None}",
    );
    let search = file(
        "dice.toml",
        "algorithm = 'program'\nnodes = [1, 2]\nexplore.starts = 2",
    );
    let found = json_of(&["explore", &search, "--command", &dice, "--json"]);
    assert_eq!(found["counterexample"]["property"], "two-leaders");
}

#[test]
fn a_bad_reply_or_a_crash_is_a_failed_step_that_names_its_cause() {
    for (reply, cause) in [
        (
            "'debug: hello'",
            "not a JSON object on one line: “debug: hello”",
        ),
        ("{'sends': []}", "unknown key `sends`"),
        ("{'leader': 'P1'}", "`leader` in its reply must be"),
        (
            "{'send': [{'to': 9, 'kind': 'x'}]}",
            "P9, which is not a neighbour",
        ),
        ("{'send': [{'to': r['next']}]}", "has no `kind`"),
        ("{'timers': [{'name': 't', 'after': [9, 1]}]}", "`after`"),
        ("{'epoch': [1, 2, 3]}", "`epoch`"),
        ("{'send': [{'to': 9, 'kind': 'x', 'line': 7}]}", "Line 7: "),
        ("{'draw': 0}", "`draw`"),
        ("{'draw': 2}", "more than 64 random numbers"),
        ("{'state': 'x' * 300000}", "longer than the limit"),
        (
            "{'send': [{'to': r['next'], 'kind': 'x'}] * 2}",
            "floods the network",
        ),
        ("1 / 0", "ZeroDivisionError"),
        (
            "__import__('time').sleep(60) if i['type'] == 'start' else {}",
            "hangs",
        ),
    ] {
        let report = report(RING, "--command", &command(reply));
        assert!(
            failure(&report).contains(cause),
            "{reply}: {}",
            failure(&report)
        );
    }
}

#[test]
fn python_is_stopped_at_the_line_to_blame() {
    for (statement, cause) in [
        ("while True: pass", "endless loop"),
        ("self.on_start()", "runaway recursion"),
        ("x = [0] * 10**10", "out of memory"),
        ("while True: print('again')", "flood of output"),
        (
            "while True: self.send(self.next, 'x')",
            "floods the network",
        ),
        ("import time; time.time()", "reads the clock"),
        (
            "from random import choice; choice([1])",
            "unseeded randomness",
        ),
        ("self.nope", "AttributeError"),
        ("if", "SyntaxError"),
    ] {
        let report = report(
            RING,
            "--program",
            &python(&format!("    def on_start(self):\n        {statement}")),
        );
        let said = failure(&report);
        assert!(
            said.contains("Line 4: ") && said.contains(cause),
            "{statement}: {said}"
        );
    }
}

#[test]
fn python_values_come_back_as_they_went_and_sets_keep_one_order() {
    let program = python(
        "    def values(self):
        from collections import Counter, defaultdict, deque
        return [{2: (1, 'a'), (3, 4): {'x', 5}}, {'$': 1}, float('inf'), 2**80, 0.1, Counter('aab'), deque([1], 2), defaultdict(list), frozenset({(1, 2)})]
    def on_start(self):
        self.kept = self.values()
        self.send(self.id % 3 + 1, 'back', values=self.kept)
        self.set_timer('later', 1)
    def on_back(self, sender, values):
        self.same = repr(values) == repr(self.values())
        self.order = ''.join({*'dbca'} | set('e')) + ''.join(dict.fromkeys('zyx').keys() & {*'xyz'})
    def on_later_timer(self):
        self.kept = repr(self.kept) == repr(self.values())",
    );
    let report = report(RING, "--program", &program);
    assert_eq!(
        report["nodes"][0]["state"],
        json!({ "kept": true }),
        "{report}"
    );
    assert_eq!(
        report["nodes"][1]["state"],
        json!({ "order": "abcdexyz", "same": true })
    );
}

#[test]
fn a_saved_run_replays_without_its_program_and_never_runs_its_source_unasked() {
    let (scenario, saved) = (file("ring.toml", RING), file("saved.toml", ""));
    let live = json_of(&[
        "run",
        &scenario,
        "--program",
        CHANG_ROBERTS,
        "--json",
        "--trace",
        "--save",
        &saved,
    ]);
    assert_eq!(live["leaders"], json!([3]));
    assert_eq!(json_of(&["run", &saved, "--json", "--trace"]), live);

    let text = std::fs::read_to_string(&saved).unwrap();
    let changed = file("changed.toml", &text.replace("start = 1", "start = 2"));
    let stopped = ringleader(&["run", &changed]);
    assert!(
        stopped.status == 1 && stopped.stderr.contains("the program itself"),
        "{}",
        stopped.stderr
    );
    let trusted = ["run", "program/chang-roberts", "--trust-program", "--json"];
    assert_eq!(json_of(&trusted)["settled"], true);

    let untrusted = ringleader(&["run", "program/chang-roberts"]);
    assert!(untrusted.status == 2 && untrusted.stderr.contains("--trust-program"));
    let names_command = ringleader(&[
        "run",
        &file("sly.toml", &format!("{RING}program.command = 'true'")),
    ]);
    assert!(names_command.status == 2 && names_command.stderr.contains("line 4"));
}

#[test]
fn a_saved_run_holds_no_solution_and_replaces_no_input() {
    let solution = std::fs::read_to_string(CHANG_ROBERTS).unwrap() + "# The solution.\n";
    let program = file("solution.py", &solution);
    let lesson = file("lesson.toml", RING);
    for scenario in ["assignment/ring", "chang-roberts/worst-case", &lesson] {
        let saved = file("demo.toml", "");
        let live = json_of(&[
            "run",
            scenario,
            "--program",
            &program,
            "--save",
            &saved,
            "--json",
        ]);
        let text = std::fs::read_to_string(&saved).unwrap();
        assert!(
            !text.contains("The solution") && !text.contains("checks"),
            "{text}"
        );
        assert_eq!(json_of(&["run", &saved, "--json"]), live);
    }
    let by_another_name = program.replace("solution.py", "./solution.py");
    for input in [&lesson, &by_another_name] {
        let before = std::fs::read(input).unwrap();
        let output = ringleader(&["run", &lesson, "--program", &program, "--save", input]);
        assert_eq!((output.status, std::fs::read(input).unwrap()), (2, before));
    }
}

#[test]
fn a_sweep_measures_a_program_as_it_does_the_same_algorithm_in_rust() {
    let sweep =
        |flag, what| ringleader(&["sweep", flag, what, "--sizes", "5", "--orders", "worst"]).stdout;
    let (ours, theirs) = (
        sweep("--program", CHANG_ROBERTS),
        sweep("--algorithms", "chang-roberts"),
    );
    let column = ours
        .split(',')
        .position(|it| it.contains("messages"))
        .unwrap();
    let messages = |csv: &str| {
        csv.lines()
            .nth(1)
            .unwrap()
            .split(',')
            .nth(column)
            .unwrap()
            .to_owned()
    };
    assert_eq!(messages(&ours), messages(&theirs));
}

#[test]
fn the_python_algorithms_agree_with_the_rust_ones() {
    for (lesson, program) in [
        ("chang-roberts/leader-dies", CHANG_ROBERTS),
        ("chang-roberts/concurrent-starts", CHANG_ROBERTS),
        ("chang-roberts/worst-case", CHANG_ROBERTS),
        ("chang-roberts/all-start-worst", CHANG_ROBERTS),
        ("bully/leader-dies", "python/examples/bully.py"),
        ("bully/concurrent-starts", "python/examples/bully.py"),
    ] {
        let outcome = |report: Value| {
            [
                report["leaders"].clone(),
                report["messages"]["kinds"].clone(),
            ]
        };
        let ours = json_of(&["run", lesson, "--program", program, "--json"]);
        assert_eq!(
            outcome(ours),
            outcome(json_of(&["run", lesson, "--json"])),
            "{lesson}"
        );
    }
    for seed in 0..8 {
        let writes = (1..=5).flat_map(|node| [(400, node), (1200, node)]);
        let writes: String = writes
            .map(|(at, node)| format!("{{ at = {at}, write = {node}, value = '{at}' }}, "))
            .collect();
        let faults = "{ at = 500, partition = [[1, 2]] }, { at = 600, crash = 4 }, { at = 700, restart = 4 }, { at = 1300, heal = true }";
        let raft = file(
            "raft.toml",
            &format!(
                "algorithm = 'raft'\nseed = {seed}\nuntil = 2500\nevents = [{writes}{faults}]"
            ),
        );
        let outcome = |report: Value| {
            let node = |it: &Value| {
                json!([
                    it["leader"],
                    it["epoch"],
                    it["state"]["commit"],
                    it["state"]["voted_for"]
                ])
            };
            Vec::from_iter(report["nodes"].as_array().unwrap().iter().map(node))
        };
        let ours = json_of(&[
            "run",
            &raft,
            "--program",
            "python/examples/raft.py",
            "--json",
        ]);
        assert_eq!(
            outcome(ours),
            outcome(json_of(&["run", &raft, "--json"])),
            "seed {seed}"
        );
    }
}

/// The lesson's program, with the change that its description asks for if `changed`.
fn lesson_program(name: &str, changed: bool) -> String {
    let mut paths = std::fs::read_dir("scenarios/program")
        .unwrap()
        .map(|it| it.unwrap().path());
    let path = paths
        .find(|it| it.file_stem().unwrap().to_str().unwrap()[3..] == *name)
        .unwrap();
    let lesson: toml::Table = std::fs::read_to_string(path).unwrap().parse().unwrap();
    let example = lesson["program"]["example"]
        .as_str()
        .unwrap()
        .replace('-', "_");
    let source = std::fs::read_to_string(format!("python/examples/{example}.py")).unwrap();
    let spans: Vec<&str> = lesson["description"].as_str().unwrap().split('`').collect();
    assert_eq!(source.matches(spans[1]).count(), 1, "{name}");
    file(
        "lesson.py",
        &source.replace(spans[1], spans[if changed { 3 } else { 1 }]),
    )
}

#[test]
fn each_change_of_a_line_breaks_what_its_lesson_is_about() {
    const LOST: Option<&str> = Some("committed-entry-lost");
    const IN_TERM: Option<&str> = Some("two-leaders-in-term");
    for (name, broken) in [
        ("chang-roberts", Some("two-leaders")),
        ("bully", Some("two-leaders")),
        ("raft", LOST),
        ("longest-log", LOST),
        ("no-majority", LOST),
        ("old-terms", LOST),
        ("always-cut", LOST),
        ("clear-the-vote", IN_TERM),
        ("copied-vote", IN_TERM),
        ("old-vote", IN_TERM),
        ("strictly-newer", None),
    ] {
        let found = |changed, memory| {
            let (lesson, program) = (format!("program/{name}"), lesson_program(name, changed));
            let finding = json_of(&[
                "explore",
                &lesson,
                "--program",
                &program,
                "--json",
                "--no-walks",
                "--memory",
                memory,
            ]);
            finding["counterexample"]["property"]
                .as_str()
                .map(String::from)
        };
        assert_eq!(
            (found(false, "2"), found(true, "64").as_deref()),
            (None, broken),
            "{name}"
        );
    }
    let end = |name: &str, changed| {
        json_of(&[
            "run",
            &format!("program/{name}"),
            "--program",
            &lesson_program(name, changed),
            "--json",
        ])
    };
    let leaders = [false, true].map(|it| {
        end("strictly-newer", it)["leaders"]
            .as_array()
            .unwrap()
            .len()
    });
    assert_eq!(leaders, [1, 0]);
    for (name, broken) in [
        ("longest-log", "committed-entry-lost"),
        ("no-majority", "committed-entry-lost"),
        ("always-cut", "committed-entry-lost"),
        ("strictly-newer", "endless-election"),
    ] {
        let violations = [false, true].map(|it| end(name, it)["violations"][0]["property"].clone());
        assert_eq!(violations, [Value::Null, broken.into()], "{name}");
    }
    assert_eq!(
        [false, true].map(|it| end("stop-the-scan", it)["nodes"][0]["state"]["commit"].clone()),
        [2, 0]
    );
}

#[test]
fn a_programs_election_costs_its_requests_and_votes_whatever_it_promises() {
    for promises in ["", "promises = ['two-leaders-in-term']"] {
        let text = format!(
            "algorithm = 'program'\nshape = 'complete'\nevents = [{{ at = 0, fire = 1 }}]\n[program]\n{promises}"
        );
        let output = ringleader(&[
            "run",
            &file("cost.toml", &text),
            "--program",
            "python/examples/raft.py",
        ]);
        assert!(
            output.stdout.contains("That took 8 messages."),
            "{}",
            output.stdout
        );
    }
}

#[test]
fn the_starters_in_five_languages_all_do_the_same() {
    let out = env!("CARGO_TARGET_TMPDIR");
    for build in [
        format!("go build -o '{out}/go-node' starters/go/node.go"),
        format!("javac -d '{out}' starters/java/Node.java starters/java/Json.java"),
        format!(
            "cargo build --quiet --examples --manifest-path starters/rust/Cargo.toml --target-dir '{out}/rust'"
        ),
    ] {
        let status = std::process::Command::new("sh")
            .args(["-c", &build])
            .status();
        assert!(status.unwrap().success(), "{build}");
    }
    let expected = report(RING, "--command", "python3 starters/python/node.py");
    assert_eq!(expected["nodes"][1]["state"], json!({ "heard": 1 }));
    for starter in [
        "node starters/javascript/node.mjs".into(),
        format!("'{out}/go-node'"),
        format!("java -cp '{out}' Node"),
        format!("'{out}/rust/debug/examples/node'"),
    ] {
        assert_eq!(report(RING, "--command", &starter), expected, "{starter}");
    }
}
