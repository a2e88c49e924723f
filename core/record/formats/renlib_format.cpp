#include "core/record/formats/alternating.h"
#include "core/record/formats/encodings.h"
#include "core/record/formats/format_functions.h"
#include "core/record/formats/sgf_values.h"

namespace wuzi {
namespace {

constexpr QByteArrayView renlibSignature = "\xffRenLib\xff";
constexpr qsizetype renlibHeaderLength = 20;
constexpr int renlibRowLength = 16;
constexpr char renlibCentre = 0x78;
constexpr char16_t titleSeparator = u'\b';

enum RenlibFlag : std::uint8_t {
    HasExtension = 0x01,
    IsTextOnly = 0x02,
    IsStart = 0x04,
    HasComment = 0x08,
    IsMarked = 0x10,
    HasOldComment = 0x20,
    IsLeaf = 0x40,
    HasSibling = 0x80
};

unsigned flagIf(bool isSet, RenlibFlag flag)
{
    return isSet ? static_cast<unsigned>(flag) : 0;
}

struct RenlibRecord {
    Move move{};
    unsigned flags = 0;
    QString comment{};
    QString label{};
    bool isUntitled = false;

    bool has(RenlibFlag flag) const { return (flags & flag) != 0; }
};

/// Gives `node` the text and the flags of `record`, keeping what it has.
void mergeInto(GameTree& tree, NodeId node, const RenlibRecord& record)
{
    if (!record.comment.isEmpty()) {
        const QString earlier = tree.value(node, "C");
        if (earlier.isEmpty())
            tree.setFlag(node, NodeFlag::Untitled, record.isUntitled);
        if (earlier != record.comment)
            tree.setValue(node, "C", earlier.isEmpty() ? record.comment : earlier + u'\n' + record.comment);
    }
    if (!record.label.isEmpty())
        tree.setLabel(node, record.label);
    if (record.has(IsMarked))
        tree.setFlag(node, NodeFlag::Marked);
    if (record.has(IsStart))
        tree.setFlag(node, NodeFlag::Start);
}

/// Puts `label` on `point` in the position of `node`, in place of any other.
void putBoardText(GameTree& tree, NodeId node, Point point, const QString& label)
{
    const QString start = toSgfPoint(point, renlibBoardSize) + u':';
    QStringList labels = tree.values(node, "LB");
    labels.removeIf([&](const QString& value) { return value.startsWith(start); });
    tree.setValues(node, "LB", labels << start + label);
}

struct RenlibPlace {
    NodeId node = NodeId::Root;
    int depth = 0;

    Stone toMove() const { return depth % 2 == 0 ? Stone::Black : Stone::White; }
    /// Like RenLib, joins siblings on the same point.
    RenlibPlace after(Move move, GameTree& tree) const
    {
        return {tree.findOrAddChild(node, toMove(), move), depth + 1};
    }
};

class RenlibParser {
public:
    RenlibParser(const QByteArray& bytes, qsizetype start, Reader& reader)
        : m_bytes(bytes), m_place(start), m_reader(reader), m_codec(reader.chooseEncoding("GB18030"))
    {
    }

    void parse();

private:
    bool takeRecord(RenlibRecord& record);
    bool takeText(QString& text, bool isOldStyle = false);
    bool failAtEnd();
    RenlibPlace add(const RenlibRecord& record, RenlibPlace parent);

    const QByteArray& m_bytes;
    qsizetype m_place;
    Reader& m_reader;
    Codec m_codec;
    GameTree m_tree;
};

void RenlibParser::parse()
{
    // The parents that wait for a child, the next one last.
    std::vector<RenlibPlace> waiting(1);
    for (bool isFirst = true; !waiting.empty() && m_place < m_bytes.size(); isFirst = false) {
        const RenlibPlace parent = waiting.back();
        RenlibRecord record;
        if (!m_reader.advance(m_place, m_bytes.size()) || !takeRecord(record) ||
            !m_reader.countNode(std::max<qsizetype>(parent.depth + 1, std::ssize(waiting) - 1)))
            break;
        if (isFirst && record.move.isPass())
            record.flags |= IsTextOnly;
        const RenlibPlace added = add(record, parent);
        if (!record.has(HasSibling))
            waiting.pop_back();
        if (!record.has(IsLeaf))
            waiting.push_back(added);
    }
    // RenLib itself leaves a spare byte, or a last record that promises more.
    if (waiting.empty() && m_place + 1 < m_bytes.size())
        m_reader.fail(Reader::tr("The library is damaged at byte %L1.").arg(m_place));
    else if (!waiting.empty() && m_place == m_bytes.size() && m_tree.storedNodes() > 2)
        m_reader.noticeCut(
            Reader::tr("The library announces more moves than it holds, so it may be cut off at byte %L1.")
                .arg(m_place));
    if (m_codec.hasMetBadText())
        m_reader.noteBadText();
    GameRecord game = m_reader.newGame(renlibBoardSize);
    game.tree = std::move(m_tree);
    m_reader.addGame(std::move(game));
}

bool RenlibParser::takeRecord(RenlibRecord& record)
{
    if (m_place + 2 > m_bytes.size())
        return failAtEnd();
    if (const int code = static_cast<std::uint8_t>(m_bytes[m_place]) - 1; code >= 0) {
        const Point point{code % renlibRowLength, renlibBoardSize - 1 - code / renlibRowLength};
        if (point.column >= renlibBoardSize || point.row < 0) {
            m_reader.fail(Reader::tr("The library is damaged at byte %L1.").arg(m_place));
            return false;
        }
        record.move = point;
    }
    record.flags = static_cast<std::uint8_t>(m_bytes[m_place + 1]);
    m_place += record.has(HasExtension) ? 4 : 2;
    if (m_place > m_bytes.size())
        return failAtEnd();
    const bool hasLabel = record.has(HasExtension) && (m_bytes[m_place - 1] & 1) != 0;
    if (record.has(HasComment) || record.has(HasOldComment)) {
        if (!takeText(record.comment, !record.has(HasComment)))
            return false;
        record.isUntitled = record.comment.startsWith(titleSeparator);
        if (record.isUntitled)
            record.comment.remove(0, 1);
        record.comment.replace("\r\n", "\n").replace(u'\r', u'\n').replace(titleSeparator, u'\n');
    }
    return !hasLabel || takeText(record.label);
}

bool RenlibParser::takeText(QString& text, bool isOldStyle)
{
    const QByteArrayView rest = QByteArrayView(m_bytes).sliced(m_place);
    const auto isEnd = [&](char byte) { return isOldStyle ? (byte & 0x80) != 0 : byte == 0; };
    const qsizetype length = std::ranges::find_if(rest, isEnd) - rest.begin();
    if (length == rest.size())
        return failAtEnd();
    text = m_codec.decode(rest.first(length));
    m_place = std::min(m_place + length + 2 - length % 2, m_bytes.size());
    return true;
}

bool RenlibParser::failAtEnd()
{
    m_reader.fail(Reader::tr("The file is cut off at byte %L1.").arg(m_bytes.size()));
    return false;
}

RenlibPlace RenlibParser::add(const RenlibRecord& record, RenlibPlace parent)
{
    if (!record.comment.isEmpty())
        m_reader.countValue();
    if (!record.has(IsTextOnly)) {
        const RenlibPlace added = parent.after(record.move, m_tree);
        mergeInto(m_tree, added.node, record);
        return added;
    }
    mergeInto(m_tree, parent.node,
              {.flags = record.move.isPass() ? record.flags : 0,
               .comment = record.comment,
               .isUntitled = record.isUntitled});
    if (!record.move.isPass() && !record.label.isEmpty() && m_reader.countValue())
        putBoardText(m_tree, parent.node, record.move.point(), record.label);
    return parent;
}

RenlibRecord renlibRecordOf(const GameTree& tree, NodeId node)
{
    return {tree.move(node).value_or(Move::pass()),
            flagIf(tree.hasFlag(node, NodeFlag::Marked), IsMarked) |
                flagIf(tree.hasFlag(node, NodeFlag::Start), IsStart),
            tree.value(node, "C"), tree.label(node), tree.hasFlag(node, NodeFlag::Untitled)};
}

/// Adds the lines of `game` to `library`, where colours alternate and every node is a move.
void addToLibrary(GameTree& library, const GameRecord& game)
{
    std::vector<std::pair<NodeId, RenlibPlace>> waiting{{NodeId::Root, {}}};
    while (!waiting.empty()) {
        auto [node, place] = waiting.back();
        waiting.pop_back();
        if (game.tree.nextSibling(node) != NodeId::None)
            waiting.emplace_back(game.tree.nextSibling(node), place);
        const auto moves = alternatingMoves(game, node, place.depth);
        if (!moves)
            continue;
        for (const Move move : *moves)
            place = place.after(move, library);
        mergeInto(library, place.node, renlibRecordOf(game.tree, node));
        for (const auto& [point, text] : fromSgfLabels(game.tree.values(node, "LB"), game.variant.size)) {
            if (std::max(point.column, point.row) < renlibBoardSize)
                putBoardText(library, place.node, point, text);
        }
        if (game.tree.firstChild(node) != NodeId::None)
            waiting.emplace_back(game.tree.firstChild(node), place);
    }
}

/// A label on the point of a next move goes to that move; any other becomes a node that is only text.
void moveLabelsToChildren(GameTree& library, RenlibPlace place, QSet<NodeId>& textOnly)
{
    for (const auto& [point, text] : fromSgfLabels(library.values(place.node, "LB"), renlibBoardSize)) {
        const qsizetype before = library.storedNodes();
        const NodeId child = place.after(point, library).node;
        library.setLabel(child, text);
        if (library.storedNodes() > before)
            textOnly.insert(child);
    }
}

void appendRenlibText(QByteArray& out, const QString& text, const Codec& codec)
{
    QByteArray bytes = codec.encode(text);
    bytes.replace('\0', ' ');
    out.append(bytes).append(2 - bytes.size() % 2, '\0');
}

void appendRenlibRecord(QByteArray& out, RenlibRecord record, const Codec& codec)
{
    const auto [column, row] = record.move.point();
    out += static_cast<char>(
        record.move.isPass() ? 0 : renlibRowLength * (renlibBoardSize - 1 - row) + column + 1);
    out += static_cast<char>(record.flags | flagIf(!record.comment.isEmpty(), HasComment) |
                             flagIf(!record.label.isEmpty(), HasExtension));
    if (!record.label.isEmpty())
        out.append('\0').append('\1');
    if (!record.comment.isEmpty()) {
        if (record.isUntitled || record.comment.startsWith(u'\n'))
            record.comment.prepend(titleSeparator);
        else if (const qsizetype titleEnd = record.comment.indexOf(u'\n'); titleEnd >= 0)
            record.comment[titleEnd] = titleSeparator;
        appendRenlibText(out, record.comment.replace(u'\n', "\r\n"), codec);
    }
    if (!record.label.isEmpty())
        appendRenlibText(out, record.label, codec);
}

} // namespace

bool hasRenlibHeader(const QByteArray& bytes)
{
    return bytes.startsWith(renlibSignature);
}

void readRenlib(const QByteArray& bytes, Reader& reader)
{
    if (hasRenlibHeader(bytes) && bytes.size() < renlibHeaderLength)
        reader.fail(Reader::tr("The file is cut off at byte %L1.").arg(bytes.size()));
    else if (hasRenlibHeader(bytes))
        RenlibParser(bytes, renlibHeaderLength, reader).parse();
    else if (bytes.startsWith(renlibCentre))
        RenlibParser(bytes, 0, reader).parse();
    else
        reader.fail(Reader::tr("This is not a RenLib library: it lacks RenLib's header."));
}

QByteArray writeRenlib(const Games& games, const WriteOptions& options)
{
    GameTree library;
    for (const GameRecord& game : games)
        addToLibrary(library, game);

    QByteArray out = (renlibSignature.toByteArray() + "\3\4").leftJustified(renlibHeaderLength, '\xff');
    const Codec codec(options.libraryEncoding);
    QSet<NodeId> textOnly;
    for (NodeId node = NodeId::Root; node != NodeId::None; node = library.nextInTree(node)) {
        moveLabelsToChildren(library, {node, library.mover(node) == Stone::Black ? 1 : 0}, textOnly);
        RenlibRecord record = renlibRecordOf(library, node);
        record.flags |= flagIf(library.firstChild(node) == NodeId::None, IsLeaf) |
                        flagIf(library.nextSibling(node) != NodeId::None, HasSibling) |
                        flagIf(textOnly.remove(node), IsTextOnly);
        appendRenlibRecord(out, std::move(record), codec);
    }
    return out;
}

} // namespace wuzi
