//! Draws a ring from a student's name, the same one however the name is typed.

use serde::{Deserialize, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

use super::document::{Prose, Value, Whole, must_be};
use super::spelling::same_name;
use super::{Error, Result, Scenario};
use crate::sim::Stream;
use crate::words::say;

/// How a name becomes a seed. Marking draws each ring again, so neither way may ever change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Draw {
    /// The order of the letters does not count, so "Amy" and "May" get the same seed. No lesson
    /// draws its ring in this way, but links that were made for `personal = true` hold such rings.
    Letters,
    /// The order counts, but not where it starts, because a class list may
    /// put the family name first.
    Spelling,
}

#[derive(Clone)]
pub(crate) struct Student {
    pub name: String,
    pub seed: u32,
}

impl Draw {
    const BY_SPELLING: &str = "name";

    pub(super) fn check(value: Value) -> Result<Option<Draw>> {
        match &value {
            Value::Boolean(is_personal) => Ok(is_personal.then_some(Draw::Spelling)),
            Value::String(typed) if same_name(typed, Draw::BY_SPELLING) => Ok(Some(Draw::Spelling)),
            _ => Err(Error::of_value(must_be(say!(wanted_personal), &value))),
        }
    }

    fn seed(self, letters: &[char]) -> u32 {
        match self {
            Draw::Letters => {
                (letters.iter()).fold(0, |sum, &it| sum.wrapping_add(scatter(it.into())))
            }
            Draw::Spelling => {
                let from = |start| letters[start..].iter().chain(&letters[..start]);
                let least = (0..letters.len()).min_by(|&a, &b| from(a).cmp(from(b)));
                from(least.unwrap_or(0)).fold(0, |hash, &it| {
                    scatter(u64::from(hash) << 32 | u64::from(it))
                })
            }
        }
    }
}

/// As the value of `personal`.
impl Serialize for Draw {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(Draw::BY_SPELLING)
    }
}

fn scatter(number: u64) -> u32 {
    Stream::new(number).between(1, u32::MAX.into()) as u32
}

impl Student {
    pub const MAX_NAME_CHARS: usize = 200;

    pub fn new(name: &str, draw: Draw) -> Result<Student> {
        let limit = Student::MAX_NAME_CHARS;
        if name.chars().count() > limit {
            return Err(Error::new(say!(student_name_too_long { limit })));
        }
        let folded = name.nfkd().collect::<String>().to_uppercase();
        if !folded.chars().any(is_significant) {
            return Err(Error::new(say!(student_name_blank)));
        }
        let significant = folded.chars().filter(|&it| is_significant(it));
        let (digits, letters): (Vec<char>, Vec<char>) = significant.partition(char::is_ascii_digit);
        let number =
            (digits.iter()).fold(0, |hash, &it| scatter(u64::from(hash) << 8 | u64::from(it)));
        Ok(Student {
            name: name.trim().into(),
            seed: draw.seed(&letters) ^ number,
        })
    }
}

#[derive(Deserialize, Serialize)]
pub(super) struct StudentKeys {
    name: Prose,
    seed: Whole<0, { u32::MAX as u64 }>,
}

impl StudentKeys {
    pub fn check(self) -> Student {
        Student {
            name: self.name.0,
            seed: self.seed.0 as u32,
        }
    }

    pub fn of(student: &Student) -> StudentKeys {
        StudentKeys {
            name: Prose(student.name.clone()),
            seed: Whole(student.seed.into()),
        }
    }
}

/// Not a space, a punctuation mark, an accent or something invisible.
fn is_significant(character: char) -> bool {
    match character {
        '\u{ad}' | '\u{b7}' | '\u{2bc}' | '\u{30fb}' | '\u{feff}' => false,
        '\u{300}'..='\u{36f}' | '\u{2000}'..='\u{206f}' => false,
        _ => character.is_ascii_alphanumeric() || !character.is_ascii(),
    }
}

impl Scenario {
    /// Whose name this run was drawn from.
    pub fn student(&self) -> Option<&Student> {
        self.challenge.as_ref()?.student.as_ref()
    }

    /// How a name draws this lesson's ring, if it does.
    pub fn draw(&self) -> Option<Draw> {
        self.challenge.as_ref()?.personal
    }

    /// A personal challenge on this student's ring, untouched. Any other scenario stays as it is.
    pub fn drawn_for(mut self, student: Student) -> Scenario {
        let Some(challenge) = self.challenge.as_mut().filter(|it| it.personal.is_some()) else {
            return self;
        };
        let setup = &mut self.run.setup;
        // Exclusive or undoes itself, so a corrected name starts from the author's seed again.
        setup.seed ^= u64::from(student.seed ^ challenge.student.as_ref().map_or(0, |it| it.seed));
        setup.nodes.sort_unstable();
        Stream::new(setup.seed).shuffle(&mut setup.nodes);
        challenge.student = Some(student);
        self.run.events.retain(|event| !event.by_student);
        self.expect = Default::default();
        self
    }
}
