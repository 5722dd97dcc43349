//! Whatever a download holds, it is refused or sorted, and one student's files spoil no other's.

use std::fs;
use std::path::Path;

use super::{Monkey, cases, mutate};
use crate::homework::submissions::{Download, alike, find_program};
use crate::tests::zipped;

const PROGRAM: &str = include_str!("../../../../python/examples/chang_roberts.py");

/// Where each kind of download puts a student's file.
const LAYOUTS: &[&str] = &[
    "NAME_7_assignsubmission_file/FILE",
    "NAME_7_assignsubmission_file_FILE",
    "NAME_LATE_7_90_FILE",
    "week-3-NAME/src/FILE",
    "NAME.FILE",
];
const STUDENTS: &[&str] = &["one", "two", "", "é 選", "=1+", "_8_", "..", "a\\b", "c:"];

#[rustfmt::skip]
const FILES: &[&str] = &[
    "ring.py", "ring-2.py", "rules.py", "test_ring.py", "ring.py.txt", "text.html", "work.zip", "a/b.ZIP",
    ".py", "", "../ring.py", "__MACOSX/._ring.py",
];

fn content(name: &str, monkey: &mut Monkey) -> Vec<u8> {
    let text = mutate(PROGRAM, "import rules\nclass A(B):\n'''\nf'{(\n\\", monkey);
    match monkey.below(6) {
        1.. if name.to_lowercase().ends_with(".zip") => {
            let inner = monkey.pick(FILES);
            zipped(&[(inner, content(inner, monkey))])
        }
        0 => Vec::from_iter((0..monkey.below(9)).map(|_| monkey.pick(&[0, 0xfe, 0xff, b'#']))),
        1 => b"<p>https://example.org/#run=1.AAAA</p>".into(),
        _ => text.into(),
    }
}

/// The program of each student who has one.
fn programs_in(path: &Path) -> Option<Vec<String>> {
    let download = Download::of_class(path).ok()?;
    let programs = download.submissions.iter().filter_map(|submission| {
        assert!(!submission.name.is_empty());
        let files = download.files_of(submission).ok()?;
        let mut names = files.iter().flat_map(|it| it.path.split('/'));
        assert!(names.all(|it| !["", ".."].contains(&it)), "{path:?}");
        Some(find_program(&files, "").ok()?.main)
    });
    Some(programs.collect())
}

#[test]
fn mutated_downloads_are_refused_or_keep_a_sound_students_program() {
    let own = format!("{PROGRAM}mine = True\n");
    let mut refused = 0;
    for seed in cases(60) {
        let monkey = &mut Monkey::new(seed);
        let layout = monkey.pick(LAYOUTS);
        let path = |name: &str, file: &str| layout.replace("NAME", name).replace("FILE", file);
        let sound = path("sound", "ring.py").replace('7', "5");
        let mut files = vec![(sound, own.clone().into_bytes())];
        for _ in 0..=monkey.below(5) {
            let path = path(monkey.pick(STUDENTS), monkey.pick(FILES));
            if files.iter().all(|it| it.0 != path) {
                files.push((path.clone(), content(&path, monkey)));
            }
        }
        let scratch = tempfile::tempdir().unwrap();
        let [zip, folder] = ["class.zip", "class"].map(|it| scratch.path().join(it));
        let mut bytes = zipped(&files);
        fs::write(&zip, &bytes).unwrap();
        // A folder cannot have every name that a zip can.
        let is_plain = |path: &str| !path.contains("..") && !path.contains(['\\', ':']);
        for (path, bytes) in
            (files.iter()).filter(|it| is_plain(&it.0) && !it.0.ends_with(['/', '.']))
        {
            fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
            fs::write(folder.join(path), bytes).unwrap();
        }
        for download in [&zip, &folder] {
            let programs = programs_in(download).unwrap();
            assert!(programs.contains(&own), "seed {seed}");
            let twice = Vec::from_iter(programs.iter().chain([&own]).map(String::as_str));
            let groups = alike(&twice, "");
            assert!(groups.concat().contains(&programs.len()), "seed {seed}");
        }

        for _ in 0..3 {
            let place = bytes.len() - 1 - monkey.below(bytes.len().min(200));
            bytes[place] = monkey.below(256) as u8;
        }
        fs::write(&zip, &bytes).unwrap();
        refused += usize::from(programs_in(&zip).is_none());
    }
    assert!(refused > 0);
}
