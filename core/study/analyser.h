#pragma once

#include "core/play/thinker.h"

#include <QCache>
#include <QTimer>

namespace wuzi {

/// Keeps searching one position in the background, and remembers its best report on each.
class Analyser : public QObject {
    Q_OBJECT

public:
    static constexpr int maxLines = 5;
    /// So that a forgotten window does not run the battery down.
    static constexpr std::chrono::minutes longestSearch{2};

    explicit Analyser(QObject* parent = nullptr);

    /// Emits updated() before it returns, with what is already known. The same request again changes nothing.
    void analyse(const Position& position, int lineCount);
    void stop();

    const Position& position() const { return m_position; }
    /// The deepest that is known of position(). It has no lines before the first answer, or after the game.
    const SearchReport& report() const { return m_report; }
    bool isSearching() const { return m_isSearching; }
    std::uint64_t nodesPerSecond() const { return m_nodesPerSecond; }

signals:
    void updated();

private:
    void take(const SearchReport& report);
    QString cacheKey() const;

    Position m_position;
    /// 0 while stopped.
    int m_lineCount = 0;
    SearchReport m_report;
    bool m_isSearching = false;
    std::uint64_t m_nodesPerSecond = 0;
    QCache<QString, SearchReport> m_known;
    /// Not a limit of the search, which would then stop at once where a move is forced.
    QTimer m_deadline;
    Thinker m_thinker;
};

} // namespace wuzi
