#include "core/database/waiting_findings.h"

#include "core/database/backing_up.h"
#include "core/record/move_text.h"
#include "core/record/record_file.h"
#include "core/support/safe_files.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace wuzi {
namespace {

constexpr int waitingFormatVersion = 1;
constexpr const char* waitingMark = ".waiting-";

/// The oldest first.
QStringList waitingFilesOf(const QString& path)
{
    QStringList files = filesMarked(path, waitingMark);
    // A file that is still being written has a longer name.
    files.removeIf([](const QString& file) { return !file.endsWith(u".json"); });
    return files;
}

QString stonesAsText(const Board& board, Stone colour)
{
    QString text;
    for (const Point point : board.points()) {
        if (board.at(point) == colour)
            text += toQString(point);
    }
    return text;
}

QJsonObject jsonOfDiscovery(const Discovery& discovery)
{
    QJsonArray moves;
    for (const Finding& move : discovery.moves) {
        moves << QJsonObject{{"result", static_cast<int>(move.result)},
                             {"isClaim", move.isClaim},
                             {"plies", move.plies ? QJsonValue(*move.plies) : QJsonValue()},
                             {"chance", move.chance},
                             {"depth", move.depth},
                             {"engine", move.engine},
                             {"line", toQString(move.line)}};
    }
    const Position& position = discovery.position;
    return {{"formatVersion", waitingFormatVersion},
            {"rule", traitsOf(position.variant().rule).gomocupNumber},
            {"size", position.variant().size},
            {"black", stonesAsText(position.board(), Stone::Black)},
            {"white", stonesAsText(position.board(), Stone::White)},
            {"isWhiteToMove", position.toMove() == Stone::White},
            {"followsPass", position.followsPass()},
            {"moves", moves},
            {"coversAllMoves", discovery.coversAllMoves},
            {"version", discovery.identity.version},
            {"ownName", discovery.identity.ownName},
            {"program", discovery.identity.path},
            {"milliseconds", static_cast<qint64>(discovery.time.count())}};
}

/// Empty if `json` is damaged.
std::optional<Discovery> discoveryIn(const QJsonObject& json)
{
    const std::optional<Rule> rule = ruleNumbered(json["rule"].toInt(-1));
    const int size = json["size"].toInt();
    if (!rule || size < minBoardSize || size > maxBoardSize)
        return std::nullopt;
    Discovery discovery{
        .position = Position({*rule, size}),
        .coversAllMoves = json["coversAllMoves"].toBool(),
        .time = std::chrono::milliseconds(json["milliseconds"].toInteger()),
        .identity = {json["version"].toString(), json["ownName"].toString(), json["program"].toString()}};
    for (const auto& [key, colour] : {std::pair{"black", Stone::Black}, {"white", Stone::White}}) {
        for (const TypedMoves stones = readMoves(json[key].toString()); const Move stone : stones.moves)
            discovery.position.setStone(stone.point(), colour);
    }
    if (json["followsPass"].toBool())
        discovery.position.play(Move::pass());
    discovery.position.setToMove(json["isWhiteToMove"].toBool() ? Stone::White : Stone::Black);
    for (const QJsonArray moves = json["moves"].toArray(); const auto& entry : moves) {
        const QJsonObject move = entry.toObject();
        discovery.moves.push_back(
            {.result = static_cast<SideResult>(move["result"].toInt() & 3),
             .isClaim = move["isClaim"].toBool(),
             .plies = move["plies"].isDouble() ? std::optional(move["plies"].toInt()) : std::nullopt,
             .chance = move["chance"].toDouble(),
             .depth = move["depth"].toInt(),
             .engine = move["engine"].toString(),
             .line = readMoves(move["line"].toString()).moves});
    }
    return discovery;
}

/// Returns the cause of a failure, or an empty string.
QString leaveWaiting(const QString& path, const Discovery& discovery)
{
    const QString name = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmsszzz-") +
                         QUuid::createUuid().toString(QUuid::Id128).left(8);
    return replaceFile(path + waitingMark + name + ".json",
                       QJsonDocument(jsonOfDiscovery(discovery)).toJson(QJsonDocument::Compact));
}

void takeInFile(Database& database, const QString& file)
{
    const FileContents contents = readFileContents(file);
    const QJsonObject json = QJsonDocument::fromJson(contents.bytes).object();
    // Another program may have taken the file in meanwhile, or a newer version of Wuzi may have written it.
    if (!contents.error.isEmpty() || json["formatVersion"].toInt() > waitingFormatVersion)
        return;
    if (const std::optional<Discovery> discovery = discoveryIn(json)) {
        keepDiscovery(database, *discovery);
        QFile::remove(file);
    } else {
        setAside(file);
    }
}

} // namespace

Database::Report keepOrLeaveWaiting(const QString& path, const Discovery& discovery)
{
    const QString file = realPathOf(path);
    // Where findings are waiting already, the lock has outlasted a moment before.
    const LockPatience patience{waitingFilesOf(file).isEmpty() ? LockPatience::moment
                                                               : std::chrono::milliseconds()};
    Database::Report report = Database::use(
        path, Database::Access::Write, [&](Database& database) { keepDiscovery(database, discovery); },
        patience);
    if (report.isBusy && (discovery.moves.empty() || leaveWaiting(file, discovery).isEmpty()))
        return {.notice = report.notice};
    return report;
}

void keepOrLeaveWaiting(Database& database, const Discovery& discovery)
{
    try {
        keepDiscovery(database, discovery);
    } catch (const DatabaseError& error) {
        if (error.kind() == DatabaseError::Kind::Busy)
            leaveWaiting(database.path(), discovery);
        throw;
    }
}

void takeInWaitingFindings(Database& database)
{
    try {
        for (const QStringList files = waitingFilesOf(database.path()); const QString& file : files) {
            if (!database.isHurried())
                takeInFile(database, file);
        }
    } catch (const DatabaseError& error) {
        // After a lock or a full disk, the files go on waiting.
        if (error.kind() == DatabaseError::Kind::Damaged)
            throw;
    }
}

} // namespace wuzi
