"""A class list, as it is really typed, pasted or exported. A slash here parts two lines."""

import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fantan_edu.art.pictures import PICTURES
from fantan_edu.class_lists.headings import picture_called
from fantan_edu.class_lists.reading import (
    MAX_CHILDREN,
    MAX_LIST_CHARACTERS,
    ClassList,
    ListRow,
    file_text,
    list_text,
    read_list,
)
from fantan_edu.records.names import clean_name, picture_name, picture_of
from fantan_edu.tutor.languages import LANGUAGES
from fantan_edu.tutor.phrases import Translator
from fantan_edu.tutor.picture_names import PICTURE_NAMES


def rows(text, **choices):
    return read_list(text.replace(" / ", "\n"), **choices).rows


def names(text, **choices):
    return [row.name for row in rows(text, **choices) if row.ticked]


@pytest.mark.parametrize(
    "text",
    [
        "Ana / José / Mary Jo",
        "\ufeffAna \r\n\r\nJose\u0301\r\n Mary\u00a0Jo\r\n\r\n",
        "Ana, José, Mary Jo",
        "Ana;José;Mary Jo;",
        "Ana, José and Mary Jo",
        "Ana, / José, / Mary Jo",
        "Class list / Ana, José, and Mary Jo",
        "1. Ana / 2) José / • Mary Jo",
        "1.Ana / 2.- José / 3 - Mary Jo",
        "1 Ana / 2 José / 3 Mary Jo",
        "•\tAna / •\tJosé / •\tMary Jo",
        "1\tAna\t / 2\tJosé\t / 3\tMary Jo\t",
        "3B,F,Ana / 3B,M,José / 3B,F,Mary Jo",
        "Ruiz, Ana / Paz, José / Lee, Mary Jo",
        "Room 4, 2026 / Ruiz, Ana / Paz,José / Lee, Jr., Mary Jo / Total, 3",
        "Ana, 3B / José, 3A / Mary Jo, 3C",
        "Ana, absent / José / Mary Jo, late",
        'Name / "Ruiz, Ana" / "Paz, José A." / "Lee, Jr., Mary Jo"',
        "Room 4\t / Last name\tFirst name / Ruiz\tAna / Paz\tJosé / Lee\tMary Jo",
        'Apellido;Nombre / Ruiz;"Ana" / Paz;José / Lee;Mary Jo',
        "sep=; / Nº;Apellidos y nombre / 1;Ruiz, Ana / ; / 2;Paz, José / 3;Lee, Mary Jo",
        "Alumno/a;Nota / Ana;8,5 / José;7,5 / Mary Jo;9,0 / Promedio;8,3",
        "Name,Clubs / Ana,art;chess / José,art;judo / Mary Jo,art;choir",
        "Maple Leaves / Child's name / Ana / José / Child's name / Mary Jo / 3 children",
        "Mrs Hill / Year 2 / Girls: / Ana / Boys / José / Tom (left) / Mary Jo / Total: 3",
        "Students:,3 / ID,Name / 1,Ana / 2,José / ID,Name / 3,Mary Jo / Total,3",
        'Name,Address / Ana,"1 High St / Leeds, UK" / José, / Mary Jo,',
        "Ana,student / Helen,teacher / José,student / Mary Jo,student",
        "Name,Nickname / Ana,- / José,N/A / Mary Joanna,Mary Jo",
    ],
)
def test_a_list_reads_the_same_however_it_was_given(text):
    assert names(text) == ["Ana", "José", "Mary Jo"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("First Name,Last Name,Preferred Name / Ivy,Moss, / Elizabeth,Shaw,Beth", "Ivy|Beth"),
        ("First Name,Last Name / Ivy,Moss / ,Sari", "Ivy|Sari"),
        ("Adams / Baker / Childs / Diaz", "Adams|Baker|Childs|Diaz"),
        ("Adams / Student / Child / Diaz", "Adams|Student|Child|Diaz"),
        ("Ivy,Moss / Tom,Child / Eva,Mora", "Ivy|Tom|Eva"),
        ("Name / Lee, Ana / Moss, Ivy", "Ana|Ivy"),
        ("Lee, Ana / Ruiz, Luna", "Ana|Luna"),
        ("Student #,Student First Name / 1041,Ivy / 1042,Omar", "Ivy|Omar"),
        ("Student,Called / 1041,Ivy / 1042,Omar", "Ivy|Omar"),
        ("Nombre completo / Eva Mora", "Eva Mora"),
        ("Class list / Ivy / Total", "Ivy"),
        ('Student,ID,Quiz 1 / Points Possible,,10 / "Moss, Ivy",1,8', "Ivy"),
        ("role,givenName / teacher,Helen / student,Ivy", "Ivy"),
        ('"Ben / Cy / Dee', "Ben|Cy|Dee"),
        ('"Ben / Cy / Dee"', "Ben|Cy|Dee"),
        ('Name,Age / "Ben,6 / Cy,6 / "Moss, Ivy",7', "Ben|Cy|Ivy"),
        (
            "Username (USERNAME),Full name (FULL_NAME),User type (USER_TYPE)"
            " / ivy,Ivy Moss,LEARNER / omar,Omar Reed,LEARNER / eva,Eva Mora,LEARNER",
            "Ivy Moss|Omar Reed|Eva Mora",
        ),
        ("Ana, Ben, Cy / Dee, Eva", "Ana|Ben|Cy|Dee|Eva"),
        ("1 / 2 / 3", "1|2|3"),
        ("Ivy, Moss, F / Omar, Reed, M", "Ivy|Omar"),
        ("Al Year 1 / Bo Year 2 / Cy Year 2", "Al Year 1|Bo Year 2|Cy Year 2"),
        ('"Lee, J" / Child 1', "Lee, J|Child 1"),
    ],
)
def test_no_child_is_lost_and_none_is_invented(text, expected):
    assert names(text) == expected.split("|")


EXPORTS = {
    "Google Classroom": "Last Name,First Name,Email Address,Sums / Date,,,3 May / Points,,,10"
    " / Class average,,,8 / Moss,Ivy,i@example.org,9 / Reed,Omar,o@example.org,7",
    "Canvas": "Student,ID,SIS User ID,Section,Sums (41) / ,,,,Manual Posting"
    ' /     Points Possible,,,,10 / "Moss, Ivy",1,a,2B,9 / "Reed, Omar",2,b,2B,7'
    ' / "Student, Test",3,,2B,',
    "Moodle": 'Nombre,Apellido(s),"Número de ID","Dirección de correo",Grupos'
    " / Ivy,Moss,,i@example.org,A / Omar,Reed,,o@example.org,A",
    "Kolibri": "Usuario (USERNAME),Nombre completo (FULL_NAME),Tipo de usuario (USER_TYPE)"
    " / h,Helen,CLASS_COACH / i,Ivy,LEARNER / o,Omar,LEARNER",
    "OneRoster": "sourcedId,status,enabledUser,role,username,givenName,familyName"
    " / 1,active,true,student,im,Ivy,Moss / 2,tobedeleted,true,student,al,Al,Fry"
    " / 3,active,false,student,bo,Bo,Ng / 4,active,true,guardian,pm,Pat,Moss"
    " / 5,,true,student,or,Omar,Reed",
    "Clever": "School_id,Student_id,Last_name,Middle_name,First_name,Contact_name"
    " / 9,1,Moss,May,Ivy,Pat Moss / 9,2,Reed,,Omar,Sam Reed / 9,1,Moss,May,Ivy,Lee Moss",
    "PowerSchool": "Student_Number\tLastFirst\tEnroll_Status / 1\tMoss, Ivy M\t0"
    " / 2\tFry, Al\t2 / 3\tReed, Omar\t0",
    "SIMS": "Legal Surname,Legal Forename,Preferred Forename,Reg,Date of Leaving"
    " / Moss,Ivana,Ivy,2B, / Fry,Al,Al,2B,03/05/2024 / Reed,Omar,,2B,",
    "Seesaw": "Teacher Email,Class Name,Student Name,Student ID"
    " / h@example.org,2B,Ivy,1 / h@example.org,2B,Omar,2",
    "Teams": "1. Summary / Meeting title\tMaths / 2. Participants / Name\tFirst Join\tEmail\tRole"
    " / Helen\t9:00\th@example.org\tOrganizer / Ivy\t9:01\ti@example.org\tAttendee"
    " / Omar\t9:02\to@example.org\tPresenter / 3. In-Meeting Activities"
    " / Name\tJoin Time\tEmail\tRole / Ivy\t9:01\ti@example.org\tAttendee",
    "Spanish": "Nombre del alumno;Estado / Ivy;Activa / Eva;Baja / Omar;Activo",
}


@pytest.mark.parametrize("system", EXPORTS)
def test_an_export_gives_only_the_children_and_says_why(system):
    assert names(EXPORTS[system]) == ["Ivy", "Omar"]
    assert len(rows(EXPORTS[system])) == EXPORTS[system].count(" / ") + 1
    assert all(row.ticked != bool(row.why) for row in rows(EXPORTS[system]))


def test_every_row_is_shown_with_its_reason():
    text = "Room 4 / ID,Name,Role / 1,Ivy, / 2,, / 3,Helen,Teacher / 1,Ivy, / ,Total,"
    reasons = ["A title", "A heading", "", "No name", "A teacher", "The same as row 3", "A total"]
    assert [row.why for row in rows(text)] == reasons
    assert read_list(" \n") == ClassList(["Column 1"], 0, [])


def test_the_teacher_can_choose_the_column_and_the_rows():
    text = "Ruiz\tAna\nPaz\tJosé\nLee\tAna"
    assert read_list(text).columns == ["Column 1 (Ruiz, Paz…)", "Column 2 (Ana, José…)"]
    assert names(text, column=1) == ["Ana R.", "José", "Ana L."]
    assert names(text, column=1, ticked={0, 1}) == ["Ana", "José"]
    assert names("ID,Name / 1041,Ivy / 1042,Omar", column=0) == ["1041", "1042"]
    assert rows("Ivy / Total", ticked=[1])[1] == ListRow(("Total",), "Total", "", True, "")
    assert read_list(text, column=7) == read_list(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("First,Last / Ana,Lee / Ana,Moss / Ben,Lee", "Ana L.|Ana M.|Ben"),
        ("Lee, Ana / Lopez, Ana / Moss, Ana", "Ana Le.|Ana Lo.|Ana M."),
        ("Lee, Ana / Leeson, Ana / Ana", "Ana Lee|Ana Lees.|Ana"),
        ("First name,Full name / Ana,Ana Lee / Ana,Ana Moss", "Ana L.|Ana M."),
        (
            "Nombre,Apellido paterno,Apellido materno / Ana,Paz,Gil / Ana,Paz,Rey",
            "Ana Paz G.|Ana Paz R.",
        ),
    ],
)
def test_children_with_one_first_name_get_initials(text, expected):
    assert names(text) == expected.split("|")


@pytest.mark.parametrize("text", ["Ana / ANA", "Lee, Ana / Lee, Ana"])
def test_children_whom_nothing_tells_apart_stay_ticked(text):
    assert [row.ticked and "Add an initial" in row.why for row in rows(text)] == [True, True]


@pytest.mark.parametrize(
    ("text", "name", "picture", "why"),
    [
        ("fox", "Fox", "fox", ""),
        ("Ana,fox", "Ana", "fox", ""),
        ("Ben / Ana, fox", "Ana", "fox", ""),
        ("Nombre;Dibujo / Ana;buho", "Ana", "owl", ""),
        ("Name,Picture / Ana,cat / ,owl", "Owl", "owl", ""),
        ("Picture / zorro", "Fox", "fox", ""),
        ("Name,Picture / Ana,https://example.org/ana", "Ana", "", ""),
        ("Name,Picture / Ana,ana.jpg", "Ana", "", ""),
        ("Name,Picture / Ana,dragonfly", "Ana", "", "There is no picture “dragonfly”"),
        ("Ana,fox / Fox", "Fox", "fox", "Another child has this picture"),
        ("Name,Name / Al,Bo", "Al", "", "This row has more than one name. Give each child a line"),
        ("Cy / Ana, Ben", "Ben", "", "If these are two children, give each a line"),
        ("Moss, Ivy", "Ivy", "", "If these are two children, give each a line"),
        ("Eva " + "Mora " * 9, "Eva", "", "Shortened, as the name is too long"),
        ("A" * 200, "A" * 20, "", "Shortened, as the name is too long"),
    ],
)
def test_pictures_and_warnings_belong_to_their_row(text, name, picture, why):
    assert rows(text)[-1][1:] == (name, picture, True, why)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_picture_is_known_by_its_name_in_every_language(language):
    names = [Translator(language)(PICTURE_NAMES[picture]) for picture in PICTURES]
    assert tuple(map(picture_called, names)) == PICTURES


def test_a_picture_is_recorded_under_the_name_that_stands_for_it():
    assert tuple(picture_of(picture_name(picture)) for picture in PICTURES) == PICTURES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n".join(f"Child {n}" for n in range(MAX_CHILDREN + 1)), "at most 500"),
        ("Total\n" * 2001, "2,000 rows"),
        ("a," * 5000, "columns"),
        ("a" * (MAX_LIST_CHARACTERS + 1), "too long"),
    ],
    ids=range(4),
)
def test_a_list_that_is_too_big_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_list(text)


def test_one_very_long_line_within_the_limit_loses_no_other_child():
    listed = names(f"Ana / {'a' * (MAX_LIST_CHARACTERS // 2)} / Ben")
    assert (listed[0], listed[-1]) == ("Ana", "Ben")


AWKWARD = ["Total", "Student", "Name", "Name as written", "Lee, J", "Moss, Ivy", "1. Al", "7", "-"]
AWKWARD += ["a;b", '"Bo', "Mr T", "sep=;", "Fox", "Ana", "Ana L.", "Al and Bo", "Picture"]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(AWKWARD) | st.text(max_size=12).map(clean_name).filter(bool)))
def test_any_names_come_back_from_their_text(listed):
    assert [row.name for row in read_list(list_text(listed)).rows if row.ticked] == listed


def test_names_are_written_plainly_where_that_is_safe():
    assert list_text(["Ana", "Lee, J", "Fox"]) == 'Ana\n"Lee, J"\nFox'


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*AWKWARD, *'\n\n\n,,;\t" ', "role", "fox"])), st.integers(0, 3))
def test_any_text_has_the_same_rows_whichever_column_is_chosen(pieces, column):
    guess, chosen = read_list("".join(pieces)), read_list("".join(pieces), column)
    assert [row.cells for row in chosen.rows] == [row.cells for row in guess.rows]
    assert read_list("".join(pieces), guess.column) == guess
    assert all(row.name if row.ticked else row.why for row in chosen.rows)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["Zoë", "Nº;Nombre;;;\r\n1;José;;;\r\n2;Iñaki;-;-;\r\n"])
def test_a_file_is_read_in_the_encodings_that_spreadsheets_save(text, encoding):
    assert file_text(text.encode(encoding)) == text


def test_a_workbook_is_refused_with_what_to_do():
    workbook = io.BytesIO()
    with zipfile.ZipFile(workbook, "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook>Ana</workbook>" * 200)
    with pytest.raises(ValueError, match="Save it as CSV, or paste"):
        file_text(workbook.getvalue())
