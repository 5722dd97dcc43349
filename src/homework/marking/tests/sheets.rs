//! Sheets as people, forms and spreadsheets make them.

use quick_xml::escape::escape;

use super::*;
use crate::tests::zipped;

const EXPECTED: [(&str, RowVerdict); 2] = [("Student 1", Pass), ("Student 2", Fail)];

#[test]
fn tables_as_people_save_them_give_the_same_marks() {
    for table in [
        "name,link\nStudent 1,GOOD\nStudent 2,BAD\n",
        "\u{feff}Name,Link\r\nStudent 1,GOOD\r\nStudent 2,BAD\r\n",
        "Name;Link\rStudent 1;GOOD\rStudent 2;BAD",
        "Student\tURL\nStudent 1\tGOOD\nStudent 2\tBAD",
        "sep=;\nName;Note;Link\nStudent 1;late, ill;GOOD\nStudent 2;a, b;BAD",
        "Week 3: names and links,,\n,,\nName,Link,\n\nStudent 1,GOOD,\n,,\nStudent 2,BAD,\n\n",
        "Course name,CS 1\nName,Link\nStudent 1,GOOD\nStudent 2,BAD",
        "Time,Paste your work,Username,Your name\n1,GOOD,s1,Student 1\n2,BAD,s2,Student 2",
        "Group name,Your name,Link\nRed,Student 1,GOOD\nRed,Student 2,BAD",
        "Name of your team,Lab partner's name,Name (as enrolled),Link\nRed,X,Student 1,GOOD\nRed,X,Student 2,BAD",
        "Pet name,What is your name?,Link\nRex,Student 1,GOOD\nRex,Student 2,BAD",
        "Surname,First name,Link\n1,Student,GOOD\n2,Student,BAD",
        "\"Name\",\"Note\",\"Link\"\n\"Student 1\",\"a\nb\",\"GOOD\"\n Student  2 ,, BAD ",
        "Student 1,GOOD\nStudent 2,BAD",
        "GOOD;Student 1\nBAD;Student 2",
        "name,link\nStudent,1,GOOD\nStudent 2,BAD",
        "name,link\n\"Student 1,GOOD\nStudent 2,BAD",
        "Name,Surname,Link\nStudent,1,GOOD\nStudent,2,BAD",
        "Nachname;Vorname;Link\n1;Student;GOOD\n2;Student;BAD",
        "Nom;Prénom;Lien\n1;Student;GOOD\n2;Student;BAD",
        "Имя;Ссылка (URL)\nStudent 1;GOOD\nStudent 2;BAD",
        "ID,Email,Name,Your name,Link\n1,anonymous,,Student 1,GOOD\n2,anonymous,,Student 2,BAD",
        "Name,Your name,Link\nStudent 1,,GOOD\n,Student 2,BAD",
        "Name;Link\nStudent 1;GOOD, thanks\nStudent 2;Here, I think: BAD",
        "Name,Link\nStudent 1,\"Hello,\nhere: GOOD, and \"\"thanks\"\"\"\nStudent 2,BAD",
    ] {
        assert_eq!(verdicts(&mark(&filled(table))), EXPECTED, "{table:?}");
    }
}

#[test]
fn a_link_is_found_whatever_surrounds_it() {
    let link = link_starting(1);
    let (start, end) = link.split_at(link.len() - 20);
    for cell in [
        format!("{link} thanks"),
        format!("My answer (#3) is {link}. It took a run=1.5 hours"),
        format!("{link}\nSent from my phone"),
        format!("“{link}”谢谢"),
        format!("{start}\n{end} thanks"),
        format!("<p>{link}</p><p>Thanks</p>"),
        format!("<p>{start}<br />{end}&nbsp;</p>"),
        format!("<p><a class=\"link\" href=\"{link}\">my run</a></p>"),
        format!("<a href='{link}'>{start}…</a>"),
        format!("[my run]({link})"),
        format!(
            "https://example.org/?url={}&data=1",
            link.replace("#run=", "%23run%3D")
        ),
    ] {
        let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
        assert_eq!(mark_link(&quoted).verdict, Pass, "{cell}");
    }
}

fn choice(names: &[&str], link: Option<&str>) -> ColumnChoice {
    let wanted = |heading: &str| Wanted::Heading(heading.into());
    ColumnChoice {
        names: Some(names.iter().copied().map(wanted).collect()),
        link: link.map(wanted),
    }
}

#[test]
fn the_instructor_may_choose_the_columns() {
    for (table, choice) in [
        (
            "Name,Wer,Zahl,Link\nx,Student,1,GOOD\ny,Student,2,BAD",
            choice(&["wer", "Zahl"], None),
        ),
        ("x,Student 1,GOOD\ny,Student 2,BAD", choice(&["2"], None)),
        (
            "Name,Draft,Final\nStudent 1,BAD,GOOD\nStudent 2,GOOD,BAD",
            choice(&["Name"], Some("Final")),
        ),
    ] {
        let sheet = Sheet::read(&SheetFile::Text(&filled(table)), &choice).unwrap();
        assert_eq!(
            verdicts(&marker(&sheet).marks(Attempt::Best, None).rows),
            EXPECTED,
            "{table}"
        );
    }
}

fn refusal_of(lesson: &str, file: &SheetFile, choice: &ColumnChoice) -> String {
    let lesson = Scenario::open(lesson).unwrap().scenario;
    let marker = Sheet::read(file, choice).and_then(|sheet| Marker::new(lesson, &sheet));
    marker.err().unwrap().to_string()
}

#[test]
fn a_table_that_cannot_be_marked_says_why() {
    let found = ColumnChoice::default;
    let long = format!("name,link\n{}", "Student,\n".repeat(10_001));
    for (lesson, table, choice, cause) in [
        ("leader-dies", "name,link", found(), "no `[challenge]`"),
        (COSTLY, "", found(), "head one `Name`"),
        (COSTLY, "a,b,GOOD", found(), "head one `Name`"),
        (COSTLY, &long, found(), "limit of 10000 rows"),
        (
            COSTLY,
            "Name,Link\nA,GOOD",
            choice(&["Who"], None),
            "“Who”; its headings are Name and Link",
        ),
    ] {
        let refusal = refusal_of(lesson, &SheetFile::Text(&filled(table)), &choice);
        assert!(refusal.contains(cause), "{refusal}");
    }
}

/// The rows go in the second worksheet, after one of notes. `extra` is markup that follows them.
fn xlsx(table: &str, extra: &str) -> Vec<u8> {
    let worksheet = |table: &str, extra: &str| {
        let rows = (1..).zip(table.lines()).map(|(row, line)| {
            let cells =
                ('A'..)
                    .zip(line.split(','))
                    .map(|(column, cell)| match cell.parse::<u32>() {
                        Ok(number) => format!("<c r='{column}{row}'><v>{number}</v></c>"),
                        Err(_) => format!(
                            "<c r='{column}{row}' t='inlineStr'><is><t>{}</t></is></c>",
                            escape(cell)
                        ),
                    });
            format!("<row r='{row}'>{}</row>", cells.collect::<String>())
        });
        let far = "<row r='1048576'><c r='XFD1048576'><v>1</v></c></row>";
        format!(
            "<worksheet><sheetData>{}{far}</sheetData>{extra}</worksheet>",
            rows.collect::<String>()
        )
    };
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relation = |id, kind, target| {
        format!("<Relationship Id='{id}' Type='{kinds}/{kind}' Target='{target}'/>")
    };
    let relations = |all: &[String]| format!("<Relationships>{}</Relationships>", all.concat());
    let sheets = "<sheet name='Notes' r:id='a'/><sheet name='Class' r:id='b'/>";
    zipped::<&str>(&[
        (
            "_rels/.rels",
            &relations(&[relation("w", "officeDocument", "xl/workbook.xml")]),
        ),
        (
            "xl/workbook.xml",
            &format!("<workbook xmlns:r='{kinds}'><sheets>{sheets}</sheets></workbook>"),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &relations(&[
                relation("a", "worksheet", "worksheets/a.xml"),
                relation("b", "worksheet", "worksheets/b.xml"),
            ]),
        ),
        (
            "xl/worksheets/a.xml",
            &worksheet("Name,Link\nWeek 3,to come", ""),
        ),
        ("xl/worksheets/b.xml", &worksheet(table, extra)),
    ])
}

fn ods(table: &str) -> Vec<u8> {
    let rows = table.lines().map(|line| {
        let cells = line.split(',').map(|cell| match cell.parse::<u32>() {
            Ok(number) => format!("<table:table-cell office:value-type='float' office:value='{number}'/>"),
            Err(_) => format!("<table:table-cell office:value-type='string'><text:p>{}</text:p></table:table-cell>", escape(cell)),
        });
        format!("<table:table-row>{}</table:table-row>", cells.collect::<String>())
    });
    let table = format!(
        "<table:table table:name='Class'>{}</table:table>",
        rows.collect::<String>()
    );
    zipped::<&str>(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        (
            "content.xml",
            &format!("<office:document-content>{table}</office:document-content>"),
        ),
    ])
}

fn marks_of(file: &SheetFile) -> String {
    let mut marker = marker(&Sheet::read(file, &ColumnChoice::default()).unwrap());
    plain_marks(&mut marker)
}

#[test]
fn a_workbook_gives_the_marks_that_its_text_does() {
    let table = filled(
        "Week 3\n\nName,Student number,Link\nÉlève <1>,20261234,GOOD\n\nÉlève <1>,20261234,BAD",
    );
    let expected = marks_of(&SheetFile::Text(&table));
    assert!(
        expected.contains("line 6") && expected.ends_with(",0,20261234\n"),
        "{expected}"
    );
    assert_eq!(marks_of(&SheetFile::Workbook(&xlsx(&table, ""))), expected);
    assert_eq!(marks_of(&SheetFile::Workbook(&ods(&table))), expected);
}

#[test]
fn a_workbooks_link_may_lie_behind_other_words() {
    let link = format!(
        "<hyperlinks><hyperlink ref='B2' location='{}'/></hyperlinks>",
        link_starting(1)
    );
    let marks = marks_of(&SheetFile::Workbook(&xlsx(
        "Name,Link\nStudent 1,my run",
        &link,
    )));
    assert!(marks.contains("Student 1,pass"), "{marks}");
}

#[test]
fn a_workbook_that_cannot_be_read_says_why() {
    let whole = xlsx("Name,Link", "");
    for (bytes, cause) in [
        (&whole[..whole.len() / 2], "cannot be read"),
        (&zipped(&[("notes.txt", "")]), "cannot be read"),
        (
            &zipped(&[("content.xml", &" ".repeat(129 << 20))]),
            "limit of 128 MiB",
        ),
    ] {
        let refusal = refusal_of(
            COSTLY,
            &SheetFile::Workbook(bytes),
            &ColumnChoice::default(),
        );
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn fuzzed_sheets_are_refused_or_marked() {
    let table = filled("Name,Student number,Link\nStudent 1,20261234,GOOD\nStudent 2,7,BAD");
    let mut marked = 0;
    let mut refused = 0;
    for seed in crate::tests::fuzz_cases(300) {
        let mut random = Stream::new(seed);
        let text = mangled(&table, &mut random);
        let mut below = |bound: usize| random.between(0, bound as u64 - 1) as usize;
        let mut bytes = [xlsx(&text, ""), ods(&text)][below(2)].clone();
        for _ in 0..below(3) {
            let place = below(bytes.len());
            bytes[place] = below(256) as u8;
        }
        for file in [SheetFile::Text(&text), SheetFile::Workbook(&bytes)] {
            let lesson = Scenario::from_toml(COSTLY).unwrap();
            let sheet = Sheet::read(&file, &ColumnChoice::default());
            let Ok(mut marker) = sheet.and_then(|sheet| Marker::new(lesson, &sheet)) else {
                refused += 1;
                continue;
            };
            inert_cells(&plain_marks(&mut marker));
            marked += 1;
        }
    }
    assert!(marked > 0 && refused > 0, "{marked} to {refused}");
}
