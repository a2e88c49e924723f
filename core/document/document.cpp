#include "core/document/document.h"

#include "core/record/record_file.h"

#include <QFileInfo>
#include <QJsonArray>

#include <algorithm>

namespace wuzi {

RecordSource RecordSource::of(const QString& path)
{
    const Format* format = formatForWriting(path);
    return {QFileInfo(path).absoluteFilePath(), {}, {format ? format->usualRule : Rule::Freestyle}};
}

QJsonObject RecordSource::toJson() const
{
    return {{"path", path},
            {"encoding", QString(encoding)},
            {"rule", QString::fromUtf8(ruleName(variant.rule))},
            {"size", variant.size}};
}

RecordSource RecordSource::fromJson(const QJsonObject& json)
{
    return {json["path"].toString(),
            json["encoding"].toString().toLatin1(),
            {parseRule(json["rule"].toString().toStdString()).value_or(Rule::Freestyle),
             std::clamp(json["size"].toInt(defaultBoardSize), minBoardSize, maxBoardSize)}};
}

RecordPlace RecordPlace::of(int game, const GameTree& tree, NodeId node)
{
    RecordPlace place{game};
    for (; node != NodeId::Root; node = tree.parent(node))
        place.steps.prepend(tree.childIndex(node));
    return place;
}

NodeId RecordPlace::nodeIn(const GameTree& tree) const
{
    NodeId node = NodeId::Root;
    for (const int step : steps) {
        const std::vector<NodeId> children = tree.children(node);
        if (step < 0 || step >= std::ssize(children))
            break;
        node = children[step];
    }
    return node;
}

QJsonObject RecordPlace::toJson() const
{
    QJsonArray list;
    for (const int step : steps)
        list << step;
    return {{"game", game}, {"steps", list}};
}

RecordPlace RecordPlace::fromJson(const QJsonObject& json)
{
    RecordPlace place{json["game"].toInt()};
    for (const auto& step : json["steps"].toArray())
        place.steps << step.toInt();
    return place;
}

Document Document::fromBytes(const QByteArray& bytes, const RecordSource& source, const Progress& progress)
{
    Document document{
        .origin = source, .bytes = bytes, .source = source, .fingerprint = fingerprintOf(bytes)};
    document.read = readRecords(
        bytes, source.path, {.variant = source.variant, .encoding = source.encoding, .progress = progress});
    document.isPartial = !document.read.error.isEmpty() || document.read.hasBadText;
    const Games& games = document.read.games;
    for (qsizetype index = 0; games.size() > 1 && index < games.size() && (!progress || progress(100));
         ++index)
        document.summariesAsRead << GameSummary::of(games[index]);
    if (!games.isEmpty())
        document.place = RecordPlace::of(0, games.first().tree, firstNodeToShow(games.first()));
    return document;
}

Document Document::fromFile(const RecordSource& source, const Progress& progress)
{
    const FileContents contents = readFileContents(source.path);
    return contents.error.isEmpty()
               ? fromBytes(contents.bytes, source, progress)
               : Document{.origin = source, .read = {.error = contents.error}, .source = source};
}

QByteArray Document::fingerprintOf(const QByteArray& bytes)
{
    return wuzi::fingerprintOf(bytes);
}

Games Document::games() const
{
    Games all = read.games;
    for (const auto& [index, game] : edited.asKeyValueRange())
        all[index] = game;
    return all;
}

QList<GameSummary> Document::summaries() const
{
    QList<GameSummary> all = summariesAsRead;
    for (const auto& [index, game] : edited.asKeyValueRange()) {
        if (index < all.size())
            all[index] = GameSummary::of(game);
    }
    return all;
}

QString Document::name() const
{
    return source.path.isEmpty() ? tr("Untitled") : QFileInfo(source.path).fileName();
}

bool Document::isChangedOnDisk() const
{
    return QFileInfo::exists(source.path) &&
           fingerprintOf(readFileContents(source.path).bytes) != fingerprint;
}

NodeId firstNodeToShow(const GameRecord& game)
{
    const GameTree& tree = game.tree;
    bool isPlain = !game.hasSetUp(NodeId::Root);
    for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.nextInTree(node)) {
        if (tree.hasFlag(node, NodeFlag::Start))
            return node;
        isPlain &= tree.nextSibling(node) == NodeId::None;
    }
    return isPlain ? tree.endOfLine(NodeId::Root) : NodeId::Root;
}

} // namespace wuzi
