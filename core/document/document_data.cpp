#include "core/document/document_data.h"

#include "core/record/formats/sgf.h"
#include "core/record/record_file.h"

#include <QFileInfo>

#include <algorithm>
#include <numeric>

namespace wuzi {

RecordSource RecordSource::of(const QString& path)
{
    return {QFileInfo(path).absoluteFilePath(), {}, {usualRuleOf(path)}};
}

QJsonObject RecordSource::toJson() const
{
    return {{"path", path},
            {"encoding", QString(encoding)},
            {"rule", QString::fromUtf8(ruleName(variant.rule))},
            {"ruleGiven", isRuleGiven},
            {"size", variant.size}};
}

RecordSource RecordSource::fromJson(const QJsonObject& json)
{
    const QString path = json["path"].toString();
    const Rule rule = parseRule(json["rule"].toString().toStdString()).value_or(Rule::Freestyle);
    // Earlier versions do not say, but only the user could make a file's rule an unusual one.
    return {path,
            json["encoding"].toString().toLatin1(),
            {rule, std::clamp(json["size"].toInt(defaultBoardSize), minBoardSize, maxBoardSize)},
            json["ruleGiven"].toBool(!path.isEmpty() && rule != usualRuleOf(path))};
}

DocumentData DocumentData::fromBytes(const QByteArray& bytes, const RecordSource& source,
                                     const Progress& progress)
{
    DocumentData document{
        .origin = source, .bytes = bytes, .source = source, .fingerprint = fingerprintOf(bytes)};
    document.read = readRecords(bytes, source.path,
                                {.variant = source.variant,
                                 .encoding = source.encoding,
                                 .progress = progress,
                                 .isRuleGiven = source.isRuleGiven});
    document.isPartial = !document.read.error.isEmpty() || document.read.hasBadText;
    const Games& games = document.read.games;
    for (qsizetype index = 0; games.size() > 1 && index < games.size() && (!progress || progress(100));
         ++index)
        document.summariesAsRead << GameSummary::of(games[index]);
    if (!games.isEmpty())
        document.place = RecordPlace::of(0, games.first().tree, firstNodeToShow(games.first()));
    return document;
}

DocumentData DocumentData::fromFile(const RecordSource& source, const Progress& progress)
{
    const FileContents contents = readFileContents(source.path);
    return contents.error.isEmpty()
               ? fromBytes(contents.bytes, source, progress)
               : DocumentData{.origin = source, .read = {.error = contents.error}, .source = source};
}

void DocumentData::addGame(const QByteArray& sgf)
{
    order = slotsInOrder();
    added << sgf;
    read.games << readSgf(sgf).games.value(0);
}

QList<int> DocumentData::slotsInOrder() const
{
    QList<int> all(read.games.size());
    std::iota(all.begin(), all.end(), 0);
    return order.value_or(all);
}

Games DocumentData::games() const
{
    Games all;
    all.reserve(gameCount());
    for (int index = 0; index < gameCount(); ++index)
        all << game(index);
    return all;
}

QList<GameSummary> DocumentData::summaries() const
{
    QList<GameSummary> all;
    for (int index = 0; index < gameCount(); ++index) {
        const int slot = slotOf(index);
        all << (slot < summariesAsRead.size() && !edited.contains(slot) ? summariesAsRead[slot]
                                                                        : GameSummary::of(game(index)));
    }
    return all;
}

QString DocumentData::name() const
{
    if (!source.path.isEmpty())
        return QFileInfo(source.path).fileName();
    if (!origin.path.isEmpty())
        return tr("Copy of %1").arg(QFileInfo(origin.path).fileName());
    const GameSummary only = gameCount() == 1 ? GameSummary::of(game(0)) : GameSummary();
    return only.black.isEmpty() || only.white.isEmpty() ? tr("Untitled") : only.black + " – " + only.white;
}

bool DocumentData::isChangedOnDisk() const
{
    return QFileInfo::exists(source.path) &&
           fingerprintOf(readFileContents(source.path).bytes) != fingerprint;
}

bool DocumentData::hasLostItsFile() const
{
    if (source.path.isEmpty() || fingerprint == fingerprintOf({}))
        return false;
    return !QFileInfo::exists(source.path) || (isChangedOnDisk() && outlasts(fromFile(source)));
}

bool DocumentData::outlasts(const DocumentData& later) const
{
    // Many a cut leaves a file that is valid by itself.
    const bool isFirstPart = later.bytes.size() < bytes.trimmed().size() && bytes.startsWith(later.bytes);
    return later.gameCount() == 0 || !later.read.error.isEmpty() || isFirstPart ||
           (later.read.mayBeCutOff && !(read.mayBeCutOff && fingerprint == fingerprintOf(bytes)));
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
