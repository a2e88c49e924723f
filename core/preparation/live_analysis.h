#pragma once

#include "core/database/sources.h"
#include "core/preparation/analyst.h"
#include "core/support/task.h"
#include "core/support/worker.h"

#include <QCache>
#include <QTimer>

namespace wuzi {

/// Has an Analyst search one position in the background, and remembers its best report on each.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    /// Begins with Wuzi's own engine.
    explicit LiveAnalysis(QObject* parent = nullptr);

    /// Stops, and forgets the reports of the engine before.
    void setAnalyst(std::shared_ptr<Analyst> analyst);
    QString analystName() const { return m_analyst->name(); }
    /// What a database with these sources calls the analyst, as far as that has told its version.
    QString sourceName(const SourcesById& sources) const;

    /// Emits updated() before it returns, with what is already known. The same request again changes nothing.
    void analyse(const AnalystQuestion& question);
    void stop();

    const Position& position() const { return m_question.position; }
    /// The deepest that is known of position(). It has no lines before the first answer, or after the game.
    const SearchReport& report() const { return m_report; }
    /// report() as findings of sourceName(); from an engine that gives no values, its choice.
    Discovery soFar(const SourcesById& sources) const;
    bool isSearching() const { return m_isSearching; }

signals:
    void updated();
    /// Each new report, but no more than one a second. The last is not held back by a stop or a new question.
    void found(const wuzi::Discovery& discovery);
    void failed(const QString& reason);

private:
    void take(const SearchReport& report);
    void passOn();
    QString cacheKey() const;

    std::shared_ptr<Analyst> m_analyst;
    /// While the analysis is stopped, the question asks for no lines.
    AnalystQuestion m_question{.lineCount = 0};
    SearchReport m_report;
    bool m_isSearching = false;
    QCache<QString, SearchReport> m_known;
    /// Runs while a report waits to be passed on.
    QTimer m_untold;
    /// An analyst answers one question at a time.
    Worker m_worker;
    Task<std::pair<SearchReport, QString>> m_searching{&m_worker};
};

} // namespace wuzi
