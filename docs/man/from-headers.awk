# Writes the manual's section 3 from the public headers: a page for each function, and libevc(3).
# Usage: awk -v folder=FOLDER -v version=VERSION -f from-headers.awk HEADER...
#
# A declaration is described by the /** comment right above it. A /* comment that stands alone
# starts a group: its first sentence is the title, and the rest holds for all that follows.

function replace_all(text, old, new,    at, done) {
    for (done = ""; (at = index(text, old)); text = substr(text, at + length(old)))
        done = done substr(text, 1, at - 1) new
    return done text
}

function literal(text) {
    text = replace_all(replace_all(text, "\\", "\\e"), "-", "\\-")
    return "\\&" replace_all(replace_all(text, "'", "\\(aq"), "\n", "\n\\&")
}

# Text in backquotes is set in italics, and the names of the API in bold.
function prose(text,    parts, count, i, done) {
    count = split(text, parts, "`")
    for (i = 1; i <= count; i++) {
        parts[i] = replace_all(parts[i], "\\", "\\e")
        if (i % 2)
            gsub(/(evc|EVC)_[A-Za-z0-9_]+/, "\\fB\\%&\\fP", parts[i])
        else
            parts[i] = "\\fI" replace_all(parts[i], "-", "\\-") "\\fP"
        done = done parts[i]
    }
    return "\\&" replace_all(done, "\n", "\n.PP\n\\&")
}

function first_sentence(text) {
    sub(/[.:]([ \n].*)?$/, "", text)
    return text
}

function put(line) {
    print line >page
}

function put_code(code) {
    put(".PP\n.EX\n" literal(code) "\n.EE")
}

function start_page(name, summary) {
    page = folder "/" name ".3"
    gsub(/`/, "", summary)
    put(".\\\" Generated from evc's headers. Edit their comments, not this file.")
    put(".TH " toupper(name) " 3 \"\" \"evc " version "\" \"Library Functions Manual\"\n.ad l\n.nh")
    put(".SH NAME\n" name " \\- " tolower(substr(summary, 1, 1)) substr(summary, 2))
}

function put_declaration(i) {
    if (docs[i] != "")
        put(".PP\n" prose(docs[i]))
    put_code(codes[i])
}

function mentions(text, name) {
    return text ~ ("(^|[^A-Za-z0-9_])" name "([^A-Za-z0-9_]|$)")
}

# The types that a function names. libevc(3) has the error, which most of them take.
function put_types(item,    i, started) {
    for (i = 1; i <= count; i++) {
        if (kinds[i] != "type" || names[i] == "struct evc_error" ||
            !mentions(codes[item] " " docs[item], names[i]))
            continue
        if (!started++)
            put(".SH TYPES")
        put_declaration(i)
    }
}

function write_function(item,    i) {
    start_page(names[item], first_sentence(docs[item]))
    put(".SH LIBRARY\n.B pkg\\-config \\-\\-cflags \\-\\-libs " \
        (headers[item] == "db.h" ? "evc\\-db" : "evc"))
    put(".SH SYNOPSIS\n.EX\n" literal("#include <evc/" headers[item] ">\n\n" codes[item]) "\n.EE")
    put(".SH DESCRIPTION\n" prose(docs[item]))
    if (group_docs[groups[item]] != "")
        put(".PP\n" prose(group_docs[groups[item]]))
    put_types(item)
    put(".SH NOTES\n" prose(header_docs[headers[item]]) "\n.SH SEE ALSO")
    for (i = 1; i <= count; i++)
        if (kinds[i] == "function" && i != item && mentions(docs[item], names[i]))
            put(".BR " names[i] " (3),")
    put(".BR libevc (3)")
    close(page)
}

function write_overview(    i) {
    start_page("libevc", "encode, decode, list and schedule CPU performance events")
    for (i = 1; i <= count; i++) {
        if (headers[i] != headers[i - 1])
            put(".SH <evc/" headers[i] ">\n" prose(header_docs[headers[i]]))
        if (groups[i] != groups[i - 1] && groups[i] != "")
            put(".SS " prose(groups[i]) "\n" prose(group_docs[groups[i]]))
        if (kinds[i] == "function")
            put(".TP\n.BR " names[i] " (3)\n" prose(first_sentence(docs[i]) "."))
        else
            put_declaration(i)
    }
    put(".SH SEE ALSO\n.BR evc (1),\n.BR evq (1),\n.BR evc (5)")
    close(page)
}

# Reads on to the comment's end. Paragraphs are separated by one line break.
function read_comment(    line, text, last) {
    do {
        line = $0
        last = sub(/ *\*\/.*/, "", line)
        sub(/^ *\/?\*+ */, "", line)
        if (line !~ /^SPDX/)
            text = text (line == "" ? "\n" : " " line)
    } while (!last && (getline) > 0)
    gsub(/\n[\n ]*/, "\n", text)
    gsub(/^[\n ]+|[\n ]+$/, "", text)
    return text
}

function declare(kind, name, ending,    code) {
    for (code = $0; $0 !~ ending && (getline) > 0;)
        code = code "\n" $0
    if (sub(/^EVC_API /, "", code))
        gsub(/\n        /, "\n", code)
    gsub(/\/\*\*<?/, "/*", code)
    kinds[++count] = kind
    names[count] = name
    codes[count] = code
    docs[count] = doc
    headers[count] = header
    groups[count] = group
    doc = ""
}

FNR == 1 {
    header = FILENAME
    sub(/.*\//, "", header)
    header_docs[header] = read_comment()
    group = ""
    next
}

/^\/\*\*/ {
    doc = read_comment()
    next
}

/^\/\*/ {
    text = read_comment()
    if ((getline) > 0 && $0 == "") {
        group = first_sentence(text)
        group_docs[group] = substr(text, length(group) + 3)
    }
}

/^EVC_API .*\(/ {
    match($0, /[a-z0-9_]+\(/)
    declare("function", substr($0, RSTART, RLENGTH - 1), ";")
}

/^(struct|enum|union) evc_[a-z0-9_]+ \{/ {
    declare("type", $1 " " $2, "^}")
}

/^struct evc_[a-z0-9_]+;/ && doc != "" {
    declare("type", $1 " " substr($2, 1, length($2) - 1), ";")
}

/^#define EVC_/ && NF > 2 && $2 != "EVC_API" {
    declare("constant", $2, "[^\\\\]$")
}

/^$/ {
    doc = ""
}

END {
    for (item = 1; item <= count; item++)
        if (kinds[item] == "function")
            write_function(item)
    write_overview()
}
