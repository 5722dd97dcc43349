use super::*;
use crate::homework::challenge::tests::Attempt;
use crate::scenario::link;
use crate::sim::Sim;

const LESSON: &str = "title = 'Week 3'\nalgorithm = 'chang-roberts'\nnodes = [3, 1, 2, 4]
    events = [{ at = 0, crash = 2, say = 'Look' }]
    questions = [{ prompt = 'Why?', choices = ['a', 'b'], answer = 1, explanation = 'So.' }]
    challenge = { goal = { messages = 8 }, allow = ['start'], budget = 1, hint = 'Hm', personal = 'name' }";

fn tasks(text: &str) -> Tasks {
    Tasks::of(&Scenario::from_toml(text).unwrap())
}

#[test]
fn ids_are_those_that_platforms_hold() {
    let Tasks {
        challenge, quiz, ..
    } = tasks(LESSON);
    let built_in = tasks("algorithm = 'raft'").quiz;
    assert_eq!(
        [challenge, quiz, built_in].map(Option::unwrap),
        ["3393a57d", "9772880e", "cda86f18"]
    );
}

#[test]
fn an_id_changes_with_what_is_asked_and_with_nothing_else() {
    let original = tasks(LESSON);
    for (from, to, challenge_stays, quiz_stays) in [
        ("Week 3", "Week 4", true, true),
        ("Look", "See", true, true),
        ("Hm", "Ah", true, true),
        ("So.", "Thus.", true, true),
        ("'name'", "true", true, true),
        ("crash = 2", "crash = 1", false, true),
        ("messages = 8", "messages = 9", false, true),
        ("budget = 1", "budget = 2", false, true),
        (
            "nodes",
            "options = { watchdog = false }\nnodes",
            false,
            true,
        ),
        ("Why?", "How?", true, false),
        ("answer = 1", "answer = 2", true, false),
        ("nodes", "built_in_questions = false\nnodes", true, false),
        ("chang-roberts", "le-lann", false, false),
    ] {
        let changed = tasks(&LESSON.replace(from, to));
        let stays = (
            changed.challenge == original.challenge,
            changed.quiz == original.quiz,
        );
        assert_eq!(stays, (challenge_stays, quiz_stays), "{to}");
    }
    let mut attempt = Attempt::new(Scenario::from_toml(LESSON).unwrap(), "Student 1");
    let linked = Scenario::open(&attempt.act("start = 1").0.link().unwrap())
        .unwrap()
        .scenario;
    assert_eq!(Tasks::of(&linked), original);
}

const ASSIGNMENT: &str = "title = 'Week 3'\ndescription = 'Elect.'\nalgorithm = 'program'
    nodes = [1, 2, 3]\nevents = [{ at = 0, start = 1 }]
    [program]\nsource = 'pass'
    [assignment]\nmessages = { n = 2, n_squared = 0.5 }
    [[assignment.checks]]\nname = 'All'\nstarters = 'all'";

#[test]
fn an_assignment_is_named_by_all_that_decides_its_mark() {
    let mut seen = vec![tasks(ASSIGNMENT).assignment];
    for (from, to) in [
        ("[1, 2, 3]", "[1, 3, 2]"),
        ("[1, 2, 3]", "[1, 2, 3, 4]"),
        ("nodes", "seed = 1\nnodes"),
        ("nodes", "leader = 3\nnodes"),
        ("nodes", "shape = 'line'\nnodes"),
        ("nodes", "shape = 'complete'\nnodes"),
        ("nodes", "edges = [[1, 2], [1, 3]]\nnodes"),
        ("nodes", "edges = [[1, 3], [2, 3]]\nnodes"),
        ("nodes", "network = { delay = [10, 20] }\nnodes"),
        ("nodes", "network = { loss = 0.1 }\nnodes"),
        ("nodes", "network = { duplicate = 0.1 }\nnodes"),
        ("nodes", "network = { fifo = false }\nnodes"),
        ("source", "members = false\nsource"),
        ("source", "one_way = true\nsource"),
        ("source", "promises = []\nsource"),
        ("source", "promises = ['two-leaders']\nsource"),
        ("n = 2", "n = 3"),
        ("messages", "winner = 'any'\nmessages"),
        ("messages", "within = 500\nmessages"),
        ("'all'", "'one'"),
        ("starters", "weight = 2\nstarters"),
        ("starters", "explore = {}\nstarters"),
        ("'all'", "'all'\n[[assignment.checks]]\nname = 'None'"),
    ] {
        let changed = ASSIGNMENT.replace(from, to);
        let id = tasks(&changed).assignment;
        assert!(!seen.contains(&id), "{to}");

        let lesson = Scenario::from_toml(&changed).unwrap();
        let link = link::make(&lesson, Sim::new(&lesson.run.setup).position()).unwrap();
        for copy in [lesson.to_toml(), link] {
            let copy = Scenario::open(&copy).unwrap().scenario;
            assert_eq!(Tasks::of(&copy).assignment, id, "{to}");
        }
        seen.push(id);
    }
}

#[test]
fn an_assignment_keeps_its_id_through_any_other_change() {
    let original = tasks(ASSIGNMENT).assignment;
    for (from, to) in [
        ("Week 3", "Week 4"),
        ("Elect.", "Choose."),
        ("pass", "mine = 1"),
        ("start = 1", "start = 2"),
        ("'All'", "'Everyone'"),
        ("n = 2, n_squared = 0.5", "n_squared = 0.5, n = 2.0"),
        ("nodes", "seed = 0\nnetwork = { delay = 10 }\nnodes"),
        ("source", "members = true\nsource"),
        ("messages", "winner = 'highest'\nmessages"),
        ("starters", "weight = 1\nruns = 1\nhidden = false\nstarters"),
        ("messages", "solution = 'pass'\nmessages"),
        (
            "[[assignment.checks]]",
            "[[assignment.checks]]\nname = 'More'\nhidden = true\n[[assignment.checks]]",
        ),
    ] {
        let changed = tasks(&ASSIGNMENT.replace(from, to));
        assert_eq!(changed.assignment, original, "{to}");
    }
}

#[test]
fn a_built_in_assignment_is_one_task_whatever_it_comes_to_hold() {
    let today = Scenario::open("assignment/ring").unwrap().scenario;
    let rewritten = Scenario {
        name: today.name.clone(),
        ..Scenario::from_toml(ASSIGNMENT).unwrap()
    };
    let [today, rewritten] = [today, rewritten].map(|it| Tasks::of(&it));
    assert_eq!(today.assignment, rewritten.assignment);
    assert_eq!(today.renamed, rewritten.renamed);
    assert_ne!(today.rules, rewritten.rules);
}

#[test]
fn every_id_that_a_release_stored_leads_to_its_task() {
    let releases = [
        include_str!("../../../tests/released/version-1.1/browser/tasks.json"),
        include_str!("../../../tests/released/version-2/browser/tasks.json"),
    ];
    let recorded = releases.map(|it| serde_json::from_str::<Vec<serde_json::Value>>(it).unwrap());
    assert!(recorded.iter().all(|it| it.len() >= 12));
    for task in recorded.concat() {
        let [stored, lesson] = ["id", "lesson"].map(|key| task[key].as_str().unwrap());
        let today = Tasks::of(&Scenario::open(lesson).unwrap().scenario);
        let renamed = today.renamed.iter().find(|(old, _)| old == stored);
        let id = today.challenge.or(today.assignment).or(today.quiz).unwrap();
        assert_eq!(renamed.map_or(stored, |(_, new)| new), id, "{lesson}");
    }
}

#[test]
fn every_assignment_that_a_release_shipped_can_still_be_set() {
    let released = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    for release in ["version-1.1", "version-2"] {
        for file in released
            .join(release)
            .join("assignments")
            .read_dir()
            .unwrap()
        {
            let path = file.unwrap().path();
            let lesson = Scenario::from_toml(&std::fs::read_to_string(&path).unwrap()).unwrap();
            assert!(
                crate::assignments::Assignment::of(&lesson).is_ok(),
                "{path:?}"
            );
            assert!(Tasks::of(&lesson).assignment.is_some(), "{path:?}");
        }
    }
}

#[test]
fn a_task_on_a_python_lesson_is_the_same_once_the_program_has_run() {
    let lesson = "algorithm = 'program'\nnodes = [1, 2]\nevents = [{ at = 0, start = 2 }]
        questions = [{ prompt = 'Who?', answer = 'leaders' }]
        challenge = { goal = { leaders = [1] }, allow = ['start'], budget = 1 }
        [program]\nsource = 'pass'";
    let steps = "mine = 1'\nsteps = '''\n829753effbfbd355 {}\na370ee1229fa519b {}\n'''";
    let before = tasks(lesson);
    let after = tasks(&lesson.replace("pass'", steps));
    assert_eq!(
        (&before.challenge, &before.quiz),
        (&after.challenge, &after.quiz)
    );
    // The steps counted in version 1.1.
    assert_eq!((before.renamed.len(), after.renamed.len()), (0, 2));
}
