//! What a column's heading says that it holds.

use crate::homework::marking::person::folded;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Field {
    Name,
    GivenName,
    FamilyName,
    /// Its heading asks for the student's name, as "What is your name?" does.
    OwnName,
    /// Its heading merely speaks of a name, or of a part of one.
    LikelyName,
    Number,
    Username,
    Email,
    /// The number by which Canvas itself knows a student.
    CanvasId,
    /// The number by which one of Moodle's assignments knows a student.
    Participant,
    /// The username in a Classroom roster.
    GitHub,
    Section,
    /// It numbers the rows or the responses, and so says nothing about who gave them.
    Serial,
}

/// Whole headings, as [`key`] gives them. These are the sheet's words, whatever language we speak.
const HEADINGS: &[(Field, &str)] = &[
    (
        Field::Name,
        "name fullname studentname student nom nombre nombrecompleto nomcomplet \
         vollstandigername nome naam 姓名 氏名",
    ),
    (
        Field::GivenName,
        "firstname givenname givennames forename vorname prenom voornaam 名",
    ),
    (
        Field::FamilyName,
        "lastname familyname surname nachname familienname nomdefamille apellido apellidos \
         cognome sobrenome achternaam 姓",
    ),
    (
        Field::Number,
        "id sisuserid sisid number matricula numerodeid 学号",
    ),
    (
        Field::Username,
        "login sisloginid userid netid nombredeusuario benutzername 用户名",
    ),
    (Field::Section, "section"),
    (Field::Serial, "identifier"),
];

/// Parts of headings, the more telling first.
const PARTS: &[(Field, &str)] = &[
    (Field::Email, "email correo courriel 邮箱 邮件"),
    (Field::Username, "username"),
    (
        Field::Number,
        "studentid studentnumber studentno idnumber matrikel matriculation",
    ),
    (Field::GivenName, "firstname givenname"),
    (Field::FamilyName, "lastname familyname surname"),
    (Field::OwnName, "yourname yourfullname"),
    (Field::LikelyName, "name nombre middle 姓名"),
];

/// A heading with a word that starts like one of these is about somebody or something else.
const OTHERS: &str = "group grup team partner pair buddy peer classmate collaborat worked helped \
    tutor teacher instructor supervisor course assignment project file equip companer 小组 组名";

const LINK_PARTS: &str = "link url enlace lien 链接";

/// A heading without its case, accents, spaces and punctuation.
pub(super) fn key(heading: &str) -> String {
    folded(heading).replace(' ', "")
}

pub(super) fn speaks_of_a_link(heading: &str) -> bool {
    let key = key(heading);
    LINK_PARTS.split(' ').any(|part| key.contains(part))
}

/// As "Group name" and "Worked with" do, but not "Your name, as in the course list".
pub(super) fn speaks_of_others(heading: &str) -> bool {
    let subject = folded(heading.split(['(', ',']).next().unwrap_or_default());
    let is_own = subject.contains("your name") || subject.contains("your full name");
    let is_other = |word: &str| OTHERS.split(' ').any(|it| word.starts_with(it));
    !is_own && subject.split(' ').any(is_other)
}

impl Field {
    pub fn of(heading: &str) -> Option<Field> {
        let key = key(heading);
        let find = |table: &[(Field, &str)], fits: &dyn Fn(&str) -> bool| {
            let found = table.iter().find(|(_, words)| words.split(' ').any(fits));
            found.map(|&(field, _)| field)
        };
        match find(HEADINGS, &|word| key == word) {
            None if speaks_of_others(heading) => None,
            None if key.contains("first") && key.contains("last") => Some(Field::OwnName),
            None => find(PARTS, &|part| key.contains(part)),
            known => known,
        }
    }

    pub fn is_name(self) -> bool {
        use Field::*;
        matches!(self, Name | GivenName | FamilyName | OwnName | LikelyName)
    }
}
