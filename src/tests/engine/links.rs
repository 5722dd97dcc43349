use super::monkey::Monkey;
use super::{built_ins, json, scenario, session};
use crate::scenario::{Scenario, link};
use crate::session::Session;

fn shared_run() -> (Session, String) {
    let mut lesson = session("leader-dies");
    for _ in 0..5 {
        lesson.travel().step();
    }
    let link = format!(
        "https://example.org/course/embed.html#{}",
        lesson.link().unwrap()
    );
    (lesson, link)
}

#[test]
fn a_link_restores_any_run_and_position() {
    for seed in 0..200 {
        let mut live = Monkey::new(seed).played(50);
        let mut opened = session(&live.link().unwrap());
        assert_eq!(json(&opened.frame()), json(&live.frame()), "seed {seed}");
        assert_eq!(opened.history().run().events, live.history().run().events);
        assert_eq!(opened.lesson().notice, None);
    }
}

#[test]
fn a_link_to_a_built_in_lesson_is_short_and_has_its_words() {
    for lesson in built_ins() {
        let original = Session::open(lesson.into());
        let link = original.link().unwrap();
        assert!(link.len() < 400, "{link}");
        assert_eq!(
            session(&link).scenario().to_toml(),
            original.scenario().to_toml()
        );
    }
    assert!(shared_run().0.link().unwrap().len() < 100);
}

#[test]
fn a_link_survives_what_email_does_harmlessly() {
    let (mut lesson, link) = shared_run();
    let (head, tail) = link.split_at(link.len() - 20);
    for mailed in [
        format!("<{link}>"),
        format!(" {link}.\n"),
        format!("{head}\r\n {tail}"),
    ] {
        assert_eq!(
            json(&session(&mailed).frame()),
            json(&lesson.frame()),
            "{mailed}"
        );
    }
}

#[test]
fn the_settings_of_a_page_may_stand_before_the_run() {
    let (mut lesson, link) = shared_run();
    let (page, run) = link.split_once('#').unwrap();
    for start in ["", "#", "embed.html#", &format!("{page}#")] {
        for settings in ["lang=es&", "compare=bully&rerun=1&"] {
            let link = format!("{start}{settings}{run}");
            assert_eq!(json(&session(&link).frame()), json(&lesson.frame()));
        }
    }
}

#[test]
fn a_link_cut_short_or_changed_anywhere_never_opens() {
    let (_, link) = shared_run();
    let refused = |damaged: String| match Scenario::open(&damaged) {
        Ok(_) => panic!("opened {damaged}"),
        Err(error) => assert!(error.message.starts_with("the link "), "{damaged}: {error}"),
    };
    for index in link.find('#').unwrap() + 1..link.len() {
        let head = &link[..index];
        let tail = &link[index + 1..];
        refused(head.into());
        refused(format!("{head}{tail}"));
        for other in "Aaz09-_%é"
            .chars()
            .filter(|&it| !link[index..].starts_with(it))
        {
            refused(format!("{head}{other}{tail}"));
        }
    }
    refused(link.to_lowercase());
}

#[test]
fn a_newer_link_and_an_oversized_one_say_so() {
    let refusal = |link: &str| link::open(link).err().unwrap().message;
    assert!(refusal("#run=2.AAAA").contains("has version 2"));
    assert!(
        refusal(&format!("#run=1.{}", "A".repeat(300_000))).contains("limit of 200000 characters")
    );
    let bomb = link::from_text(&" ".repeat(3 << 20));
    assert!(bomb.len() < 10_000 && refusal(&bomb).contains("2 MiB unpacked"));
}

#[test]
fn a_link_whose_trace_has_changed_opens_with_a_notice() {
    let body = scenario("algorithm = 'chang-roberts'\nevents = [{ at = 0, start = 1 }]").to_toml();
    let opened = session(&link::from_text(&format!("2 10 12345 \n{body}")));
    assert_eq!(opened.lesson().notice, Some(crate::words::say!(stale_link)));
    assert_eq!(opened.report().messages.total, 2);
}

#[test]
fn a_link_cannot_borrow_the_words_of_a_lesson_that_it_is_not() {
    let body = scenario("algorithm = 'chang-roberts'").to_toml();
    let opened = session(&link::from_text(&format!("0 0 0 leader-dies\n{body}")));
    assert_eq!(
        (opened.lesson().name, opened.lesson().title.to_string()),
        (None, String::new())
    );
}

#[test]
fn a_file_that_mentions_a_link_is_still_a_file() {
    for comment in [
        "# https://example.org/#run=1.x",
        "#https://example.org/",
        "#https://example.org/#run=1.x",
        "#https://example.org/?week=2&run=1.x",
    ] {
        let opened = Scenario::open(&format!("{comment}\nalgorithm = 'chang-roberts'"));
        assert!(opened.is_ok_and(|it| it.position.is_none()), "{comment}");
    }
}
