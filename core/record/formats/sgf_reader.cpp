#include "core/record/formats/format_functions.h"
#include "core/record/formats/sgf.h"
#include "core/record/formats/sgf_scanner.h"
#include "core/record/formats/sgf_values.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace wuzi {
namespace {

Stone moverOf(const Property& property)
{
    if (property.name == "B")
        return Stone::Black;
    return property.name == "W" ? Stone::White : Stone::None;
}

/// Joins the values of properties that a node repeats.
Properties withoutRepeats(const Properties& properties)
{
    if (properties.size() < 2)
        return properties;
    Properties merged;
    QMap<QByteArray, qsizetype> places;
    for (const Property& property : properties) {
        const qsizetype place = places.value(property.name, merged.size());
        if (place == merged.size()) {
            places.insert(property.name, place);
            merged.append(property);
        } else if (property.name == "C") {
            merged[place].values.last() += u'\n' + property.values.join(u'\n');
        } else {
            merged[place].values += property.values;
        }
    }
    return merged;
}

/// Builds one game from the scanner's opening bracket to its closing one.
class SgfGameParser {
public:
    SgfGameParser(SgfScanner& scanner, Reader& reader) : m_scanner(scanner), m_reader(reader) {}

    /// False if the text is damaged, so that no later game can be told from a variation of this one.
    bool parse();
    /// Empty for a game that cannot be opened.
    std::optional<GameRecord> takeGame()
    {
        return m_isUsable ? std::optional(std::move(m_game)) : std::nullopt;
    }

private:
    /// Where the next node goes. The node is None inside a branch that is being passed over.
    struct Place {
        NodeId node = NodeId::Root;
        NodeId lastChild = NodeId::None;
        int depth = 0;
        int children = 0;
    };

    bool parseToken();
    void readRoot(Properties properties);
    bool readVariant();
    void readNode(const Properties& properties);
    bool addMove(const Property& property);
    bool addNode(Stone mover, Move move);
    void annotate(NodeId node, Properties properties);

    SgfScanner& m_scanner;
    Reader& m_reader;
    GameRecord m_game;
    Place m_place;
    /// Where each open bracket was opened.
    std::vector<Place> m_branchPoints;
    bool m_hasRoot = false;
    bool m_isUsable = false;
    bool m_startsVariation = false;
};

bool SgfGameParser::parse()
{
    bool isSound = true;
    do {
        isSound = m_reader.advance(m_scanner.place(), m_scanner.size()) && parseToken();
    } while (isSound && !m_branchPoints.empty());
    return isSound;
}

bool SgfGameParser::parseToken()
{
    const QChar token = m_scanner.peek();
    if (token == u'(') {
        m_branchPoints.push_back(m_place);
        m_startsVariation = m_hasRoot;
        if (std::ssize(m_branchPoints) > m_reader.options().limits.depth + 1)
            return m_reader.countNode(std::ssize(m_branchPoints));
    } else if (token == u')') {
        m_place = m_branchPoints.back();
        m_branchPoints.pop_back();
    } else if (token == u';') {
        m_scanner.skip();
        if (m_hasRoot)
            readNode(m_scanner.takeProperties());
        else
            readRoot(m_scanner.takeProperties());
        m_hasRoot = true;
        return true;
    } else {
        m_scanner.explainDamage();
        if (m_scanner.rest().contains(u')'))
            m_reader.failToRead(m_scanner.line(), m_scanner.rest());
        else
            m_reader.failAtLine(m_scanner.line(), Reader::tr("The file ends in the middle of a game."));
        return false;
    }
    m_scanner.skip();
    return true;
}

void SgfGameParser::readRoot(Properties properties)
{
    // Some programs put the moves in the root node. What annotates a move stays with it.
    static const QByteArrayList annotations{"C", "LB", "TR", "SQ", "CR", "MA", "BL", "WL", "N"};
    Properties moves;
    properties.removeIf([&](const Property& property) {
        const bool leaves =
            moverOf(property) != Stone::None || (!moves.isEmpty() && annotations.contains(property.name));
        if (leaves)
            moves.append(property);
        return leaves;
    });
    annotate(NodeId::Root, properties);
    m_isUsable = readVariant();
    if (!m_isUsable)
        m_place.node = NodeId::None;
    readNode(moves);
}

bool SgfGameParser::readVariant()
{
    GameTree& tree = m_game.tree;
    const auto take = [&](const QByteArray& name) {
        const QString text = tree.value(NodeId::Root, name);
        tree.setValues(NodeId::Root, name, {});
        return text.trimmed();
    };
    take("FF");
    take("CA");
    // Gomoku is 4, but Go's 1 is the most common in practice and one server writes 5.
    const int game = tree.value(NodeId::Root, "GM").toInt();
    if (game > 1 && game != 4 && game != 5)
        m_reader.notice(Reader::tr("The file says that it holds another game; it was read as Gomoku."));
    // Any other number is kept, for the program that wrote it.
    if (game <= 0 || game == 4)
        take("GM");

    m_game.variant = m_reader.options().variant;
    const QString ruleText = tree.value(NodeId::Root, "RU");
    const QString ownRule = take("WZRULE");
    const auto named = ruleNamedBy(ownRule.isEmpty() ? ruleText : ownRule);
    const auto assumedBefore = parseRule(take(assumedRuleProperty).toStdString());
    // Only Renju has offers of fifth moves.
    const bool hasOffers =
        !(tree.value(NodeId::Root, "5A") + tree.value(NodeId::Root, "WZALT")).trimmed().isEmpty();
    if (named) {
        m_game.variant.rule = *named;
    } else if (!m_reader.options().isRuleGiven) {
        m_game.variant.rule = hasOffers ? Rule::Renju : assumedBefore.value_or(m_game.variant.rule);
        m_game.isRuleAssumed = !hasOffers;
    }
    if (!named && !ruleText.trimmed().isEmpty())
        m_reader.notice(Reader::tr("The rule “%1” is not known, so check which one was taken for it.")
                            .arg(excerpt(ruleText)));
    if (parseRule(ruleText.toStdString()) == m_game.variant.rule)
        take("RU");

    if (const QString size = take("SZ"); !size.isEmpty()) {
        m_game.variant.size = size.section(u':', 0, 0).toInt();
        return m_reader.acceptsSize(m_game.variant.size, size.section(u':', -1).toInt());
    }
    return true;
}

void SgfGameParser::readNode(const Properties& properties)
{
    if (m_place.node == NodeId::None)
        return;
    Properties annotations;
    bool hasNode = false;
    for (const Property& property : properties) {
        if (moverOf(property) == Stone::None) {
            annotations.append(property);
            continue;
        }
        if (hasNode)
            annotate(m_place.node, std::exchange(annotations, {}));
        hasNode = true;
        if (!addMove(property))
            return;
    }
    // An empty node means nothing, unless it is all that keeps a variation in its place.
    if (!hasNode && (m_startsVariation || !annotations.isEmpty()))
        hasNode = addNode(Stone::None, {});
    if (hasNode && !annotations.isEmpty())
        annotate(m_place.node, annotations);
}

bool SgfGameParser::addMove(const Property& property)
{
    const int size = m_game.variant.size;
    const QStringView text = QStringView(property.values.constFirst()).trimmed();
    if (const auto point = fromSgfPoint(text, size))
        return addNode(moverOf(property), *point);
    if (text.isEmpty() || text == u"tt")
        return addNode(moverOf(property), Move::pass());
    m_reader.failAtLine(m_scanner.line(),
                        Reader::tr("“%2” is not a point of the %1×%1 board.").arg(size).arg(excerpt(text)));
    m_place.node = NodeId::None;
    return false;
}

bool SgfGameParser::addNode(Stone mover, Move move)
{
    if (const int limit = m_reader.options().limits.depth; m_place.children >= limit)
        m_reader.stop(Reader::tr("Reading stopped at the limit of %L1 variations of one move.").arg(limit));
    if (!m_reader.countNode(m_place.depth + 1))
        return false;
    const NodeId node = m_place.lastChild == NodeId::None
                            ? m_game.tree.addChild(m_place.node, mover, move)
                            : m_game.tree.addSibling(m_place.lastChild, mover, move);
    for (auto open = m_branchPoints.rbegin(); open != m_branchPoints.rend() - 1 && open->node == m_place.node;
         ++open) {
        open->lastChild = node;
        ++open->children;
    }
    m_place = {.node = node, .depth = m_place.depth + 1};
    m_startsVariation = false;
    return true;
}

void SgfGameParser::annotate(NodeId node, Properties properties)
{
    properties.removeIf([&](const Property& property) {
        const bool isFlag =
            (property.name == "HO" || property.name == "WZSTART") && property.values == QStringList{"1"};
        if (isFlag)
            m_game.tree.setFlag(node, property.name == "HO" ? NodeFlag::Marked : NodeFlag::Start);
        return isFlag;
    });
    m_game.tree.setProperties(node, withoutRepeats(properties));
}

/// Keeps what stands outside the games with the game next to it.
void keepOuterText(GameRecord& game, const char* property, QStringView text, Reader& reader)
{
    static const QRegularExpression move(R"(;\s*[BW]\s*\[[a-zA-Z]{2}\])");
    // Joined files carry byte-order marks between their games, and some programs pad a file's end.
    static const QRegularExpression anyText(R"([^\s\x00\x1a\x{feff}>])");
    // What a power cut or a failed copy leaves. Padding is shorter than any game.
    constexpr qsizetype mostPadding = 15;
    if (text.count(QChar::Null) > mostPadding)
        reader.noticeCut(Reader::tr("Part of the file is filled with zeros, so games may be missing."));
    const QString kept = text.trimmed().toString();
    if (!kept.contains(anyText) || !reader.countValue())
        return;
    game.tree.setValue(NodeId::Root, property, kept);
    if (kept.contains(move))
        reader.noticeCut(
            Reader::tr("There are moves outside the brackets of any game. They were not played."));
}

void keepTextAfter(GameRecord& game, QStringView text, Reader& reader)
{
    static const QRegularExpression begunGame(R"(^\s*\(\s*(;\s*[A-Za-z]*\s*)?$)");
    if (text.toString().contains(begunGame))
        reader.noticeCut(Reader::tr("The file ends in the middle of a game."));
    keepOuterText(game, textAfterProperty, text, reader);
}

} // namespace

QByteArray declaredSgfEncoding(const QByteArray& bytes)
{
    // A file whose CA can be read byte by byte is not in UTF-16 or UTF-32, whatever it says.
    static const QRegularExpression declaration(
        R"([;\]\s]CA\s*\[\s*(?!(?i:utf-?16|utf-?32|ucs|unicode))([\w-]+)\s*\])");
    constexpr qsizetype headLength = 65536;
    const QString head = QString::fromLatin1(bytes.left(headLength));
    const auto match = declaration.match(head, std::max<qsizetype>(findSgfGame(head), 0));
    return match.hasMatch() ? match.captured(1).toLatin1() : "UTF-8";
}

bool beginsSgf(QStringView text)
{
    return findSgfGame(text) >= 0;
}

void readSgfText(const QString& text, Reader& reader)
{
    SgfScanner scanner(text, reader);
    bool hasGame = scanner.findGame();
    QStringView before = QStringView(text).first(scanner.place());
    while (hasGame) {
        SgfGameParser parser(scanner, reader);
        const bool isSound = parser.parse();
        const qsizetype end = scanner.place();
        hasGame = isSound && scanner.findGame();
        if (std::optional<GameRecord> game = parser.takeGame()) {
            keepOuterText(*game, textBeforeProperty, before, reader);
            if (isSound && !hasGame)
                keepTextAfter(*game, scanner.rest(), reader);
            reader.addGame(std::move(*game));
        }
        if (isSound && !hasGame)
            reader.advance(text.size(), text.size());
        if (hasGame && reader.pausesAt(end))
            return;
        before = QStringView(text).sliced(end, scanner.place() - end);
    }
}

ReadResult readSgf(const QByteArray& bytes, const ReadOptions& options)
{
    Reader reader(options);
    readSgfText(reader.decode(bytes, declaredSgfEncoding(bytes)), reader);
    return reader.finish();
}

} // namespace wuzi
