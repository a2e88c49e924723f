#include "core/record/formats/format_functions.h"
#include "core/record/formats/iso_date.h"
#include "core/record/formats/sgf_values.h"
#include "core/record/formats/text_lines.h"
#include "core/record/move_text.h"
#include "core/rules/board.h"
#include "core/rules/notation.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace wuzi {
namespace {

/// The database itself nests four deep.
constexpr int rifMaxNesting = 32;

bool isSoundLine(const std::vector<Move>& moves)
{
    Board board;
    for (const Move move : moves) {
        if (move.isPass())
            continue;
        if (!board.isVacant(move.point()))
            return false;
        board.set(move.point(), Stone::Black);
    }
    return !moves.empty();
}

/// Reads the tables in the database's own order, which has the games after all that they refer to.
class RifParser {
public:
    RifParser(QIODevice& input, Reader& reader) : m_xml(&input), m_reader(reader) {}

    void parse();

private:
    struct Tournament {
        QString name;
        QString date;
        QString city;
        QString rule;
    };

    struct Player {
        QString name;
        QString nativeName;
    };

    struct NamedRule {
        QString name;
        Rule rule = Rule::Renju;
    };

    QString attribute(QStringView name) const { return m_xml.attributes().value(name.toString()).toString(); }
    QString playerName() const;
    QStringList identityOf(const QString& id) const;
    QString tournamentDate() const;
    NamedRule namedRule() const;
    void startElement();
    void startGame();
    void endGame();

    QXmlStreamReader m_xml;
    Reader& m_reader;
    QHash<QString, Player> m_players;
    QHash<QString, QString> m_cities;
    QHash<QString, NamedRule> m_rules;
    QHash<QString, QString> m_openings;
    QHash<QString, Tournament> m_tournaments;
    Properties m_details;
    Rule m_rule = Rule::Renju;
    QString m_moves;
    QString m_info;
    /// Where the text of the open element goes, if anywhere.
    QString* m_text = nullptr;
    qsizetype m_skipped = 0;
};

void RifParser::parse()
{
    const QIODevice& input = *m_xml.device();
    int nesting = 0;
    while (!m_xml.atEnd() && m_reader.advance(input.pos(), input.size())) {
        m_xml.readNext();
        if (m_xml.isStartElement()) {
            ++nesting;
            if (nesting > rifMaxNesting || (nesting == 1 && m_xml.name() != u"database"))
                m_reader.stop(Reader::tr("This XML file is not a RenjuNet database."));
            startElement();
        } else if (m_xml.isEndElement()) {
            --nesting;
            m_text = nullptr;
            if (m_xml.name() == u"game")
                endGame();
        } else if (m_xml.isCharacters() && m_text) {
            *m_text += m_xml.text();
        } else if (m_xml.isDTD() && !m_xml.entityDeclarations().isEmpty()) {
            // Entities could swell a small file past any limit.
            m_reader.stop(Reader::tr("This XML file is not a RenjuNet database."));
        }
    }
    if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        m_reader.failAtLine(m_xml.lineNumber(), Reader::tr("The file ends in the middle of a game."));
    else if (m_xml.hasError())
        m_reader.failAtLine(m_xml.lineNumber(), m_xml.errorString());
    if (m_skipped > 0)
        m_reader.notice(
            Reader::tr("Games left out because they have no moves, or a bad or repeated point: %L1.")
                .arg(m_skipped));
}

QString RifParser::playerName() const
{
    const QString latin = (attribute(u"name") + u' ' + attribute(u"surname")).trimmed();
    return latin.isEmpty() ? attribute(u"native_name") : latin;
}

/// The id, the name that it goes with, and any native name.
QStringList RifParser::identityOf(const QString& id) const
{
    const Player player = m_players.value(id);
    if (player.name.isEmpty())
        return {QString()};
    return player.nativeName.isEmpty() ? QStringList{id, player.name}
                                       : QStringList{id, player.name, player.nativeName};
}

QString RifParser::tournamentDate() const
{
    const QString start = isoDate(attribute(u"start"));
    const QString year = attribute(u"year");
    const QString month = year.toInt() == 0 ? QString() : isoDate(year + u'-' + attribute(u"month"));
    const bool saysMore = month.startsWith(start);
    return saysMore ? month : start;
}

/// The category counts, whatever the name says.
RifParser::NamedRule RifParser::namedRule() const
{
    const QString name = attribute(u"name");
    switch (attribute(u"category").toInt()) {
    case 1: return {name, Rule::Renju};
    case 2: return {name, Rule::Standard};
    default: return {name, ruleNamedBy(name).value_or(Rule::Renju)};
    }
}

void RifParser::startElement()
{
    const QStringView element = m_xml.name();
    if (element == u"game")
        return startGame();
    if (element == u"move" || element == u"info") {
        m_text = element == u"move" ? &m_moves : &m_info;
        return;
    }
    const QString id = attribute(u"id");
    const QString name = attribute(u"name");
    if (id.isEmpty() || !m_reader.countValue())
        return;
    if (element == u"player")
        m_players.insert(id, {playerName(), attribute(u"native_name")});
    else if (element == u"city")
        m_cities.insert(id, name);
    else if (element == u"rule")
        m_rules.insert(id, namedRule());
    else if (element == u"opening")
        m_openings.insert(id, (attribute(u"abbr").toUpper() + u' ' + name).trimmed());
    else if (element == u"tournament")
        m_tournaments.insert(
            id, {name, tournamentDate(), m_cities.value(attribute(u"city")), attribute(u"rule")});
}

void RifParser::startGame()
{
    const Tournament tournament = m_tournaments.value(attribute(u"tournament"));
    const NamedRule rule = m_rules.value(attribute(u"rule"), m_rules.value(tournament.rule));
    bool hasScore = false;
    const double score = attribute(u"bresult").toDouble(&hasScore);
    const char* result = score > 0.5 ? "B+" : (score < 0.5 ? "W+" : "0");
    m_rule = rule.rule;
    m_details = {{"PB", {m_players.value(attribute(u"black")).name}},
                 {"PW", {m_players.value(attribute(u"white")).name}},
                 {"RE", {hasScore ? result : ""}},
                 {"EV", {tournament.name}},
                 {"RO", {attribute(u"round")}},
                 {"DT", {tournament.date}},
                 {"PC", {tournament.city}},
                 {"RU", {rule.name}},
                 {"ON", {m_openings.value(attribute(u"opening"))}},
                 {"WZIDB", identityOf(attribute(u"black"))},
                 {"WZIDW", identityOf(attribute(u"white"))},
                 {"WZALT", {attribute(u"alt")}},
                 {"WZSWAP", {attribute(u"swap")}}};
    m_moves.clear();
    m_info.clear();
}

void RifParser::endGame()
{
    const std::string text =
        m_moves.size() > m_reader.options().limits.lineLength ? "" : m_moves.toStdString();
    const auto [moves, unread] = parseMoves(text);
    if (unread.empty() && isSoundLine(moves))
        m_reader.addLine({m_rule}, moves, m_xml.lineNumber(),
                         m_details + Properties{{"C", {m_info.trimmed()}}});
    else
        ++m_skipped;
    m_moves.clear();
}

} // namespace

QByteArray declaredXmlEncoding(const QByteArray& bytes)
{
    // As in SGF, a declaration that can be read byte by byte is not in UTF-16.
    static const QRegularExpression declaration(
        R"(^\s*<\?xml[^>]*encoding\s*=\s*["'](?!(?i:utf-?16))([\w-]+))");
    constexpr qsizetype headLength = 256;
    return declaration.match(QString::fromLatin1(bytes.left(headLength))).captured(1).toLatin1();
}

bool beginsRif(QStringView text)
{
    static const QRegularExpression start(R"(^<(\?xml|!--|!DOCTYPE\s+database|database))");
    return headOf(text).contains(start);
}

void readRif(const QString& text, Reader& reader)
{
    // The text is decoded already, so the declaration, which may name another encoding, stays behind.
    QStringView body = QStringView(text).sliced(std::max<qsizetype>(text.indexOf(u'<'), 0));
    if (body.startsWith(u"<?xml"))
        body = body.sliced(body.indexOf(u'>') + 1);
    QByteArray bytes = body.toUtf8();
    // One stray control character in a remark would otherwise end the document.
    std::ranges::replace_if(
        bytes, [](char byte) { return static_cast<std::uint8_t>(byte) < ' ' && byte != '\n'; }, ' ');
    QBuffer input(&bytes);
    input.open(QIODevice::ReadOnly);
    RifParser(input, reader).parse();
}

} // namespace wuzi
