#pragma once

#include "app/cli/record_tool.h"
#include "core/database/database.h"
#include "core/database/explorer.h"

#include <stop_token>

namespace wuzi {

/// A tool that uses the database; adds --database.
class DatabaseTool : public RecordTool {
public:
    explicit DatabaseTool(const QString& description);

    /// Shows the bar. False after Ctrl+C.
    static bool showPercent(int percent);

    QString databasePath() const;
    /// Prints what goes wrong. Returns whether the work was finished. A file that --database names must exist
    /// to be read, and reading never changes it.
    bool use(Database::Access access, const std::function<void(Database&)>& work) const;
    /// Call it before counting games. A database that --database names is left alone.
    void catchUpWithOwnGames() const;
    /// Prints what goes wrong. Returns whether `discovery` is on disk.
    bool keep(const Discovery& discovery) const;
    /// The operands as a position; the empty board without any. A bad one is reported.
    std::optional<Position> position() const;
};

/// Runs `work` on another thread, while this one serves outside engines and turns Ctrl+C into a stop.
/// The caller holds an Interruption.
void runStoppably(const std::function<void(const std::stop_token&)>& work);

/// `win_chance`, `result`, `proven`, `depth`, `engine` and `line`; without a finding, null or unknown.
QJsonObject jsonOfFinding(const std::optional<Finding>& finding);
QJsonArray jsonOfLine(const std::vector<Move>& line);
double roundedChance(double chance);

} // namespace wuzi
