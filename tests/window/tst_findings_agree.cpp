// After any order of analyses, proofs, imports and removals, all that Wuzi says of a position agrees with a
// plain model.

#include "core/database/sources.h"
#include "core/preparation/branch_labels.h"
#include "tests/database/known_findings.h"
#include "tests/support/cli_run.h"
#include "tests/support/window_fixture.h"
#include "ui/analyse/table/analysis_panel.h"
#include "ui/kit/line_label.h"

#include <QClipboard>
#include <QJsonArray>

#include <random>

using namespace wuzi;
using namespace wuzi::test;

namespace {

const std::string opening = "h8h9j9k7";
const QStringList allMoves{"g7", "g8", "g9", "i6", "i7", "j6", "m3"};
const QStringList engines{"", "A", "B"};
const QString file = "f.db";

/// The rules of docs/database.md, for the moves of one position.
struct Model {
    struct Value {
        /// 100 is a claimed win.
        int percent;
        int depth;
        bool isSuperseded = false;

        int rank() const { return percent == 100 ? 1000 : depth; }
        QString label() const { return percent == 100 ? "W3?" : QString::number(percent) + u'%'; }
    };

    void analyse(const QString& engine, const QList<std::pair<QString, Value>>& lines)
    {
        QMap<QString, Value>& own = values[engine];
        QStringList named;
        for (const auto& [move, value] : lines) {
            if (!own.contains(move) || value.rank() >= own[move].rank())
                own[move] = value;
            named << move;
        }
        const Value& first = lines.first().second;
        for (auto each = own.begin(); each != own.end(); ++each)
            each->isSuperseded |=
                !named.contains(each.key()) &&
                (each->rank() < first.depth ||
                 (each->rank() == first.depth && each->percent > lines.last().second.percent));
        if (!best.contains(engine) || lost.contains(best[engine].first) ||
            first.rank() >= best[engine].second.rank())
            best[engine] = lines.first();
    }

    /// Empty unless the source has a current value of that move.
    QString labelOf(const QString& source, const QString& move) const
    {
        if (lost.contains(move))
            return "L5";
        if (!values.value(source).contains(move))
            return {};
        const Value value = values.value(source).value(move);
        const auto [bestMove, deep] = best.value(source, {{}, {0, 0}});
        const bool isOutweighed = value.percent < 100 && !lost.contains(bestMove) &&
                                  2 * deep.depth > 3 * value.depth && value.percent > deep.percent;
        return value.isSuperseded || isOutweighed ? QString() : value.label();
    }

    /// "g7 54%, g8 L5".
    QString column(const QString& source) const
    {
        QStringList parts;
        for (const QString& move : allMoves) {
            if (const QString label = labelOf(source, move); !label.isEmpty())
                parts << move + u' ' + label;
        }
        return parts.join(", ");
    }

    QString lead() const
    {
        for (const QString& source : engines + QStringList{file}) {
            if (std::ranges::any_of(allMoves, [&](const QString& move) {
                    return !lost.contains(move) && !labelOf(source, move).isEmpty();
                }))
                return source;
        }
        return {};
    }

    QMap<QString, QMap<QString, Value>> values;
    /// The best move of each engine's deepest search.
    QMap<QString, std::pair<QString, Value>> best;
    QStringList lost;
};

QString sortedList(QStringList parts)
{
    parts.sort();
    return parts.join(", ");
}

class Trial {
public:
    explicit Trial(int seed) : m_random(seed), m_program(m_scratch.folder)
    {
        QApplication::clipboard()->setText(QString::fromStdString(opening));
        m_program.press("Ctrl+V");
        m_program.shell().run(Command::EngineOverlay);
    }

    void act()
    {
        QStringList moves = allMoves;
        std::ranges::shuffle(moves, m_random);
        moves.resize(1 + below(4));
        switch (below(10)) {
        case 0: prove(moves.first()); break;
        case 1: import(moves); break;
        case 2: remove((engines + QStringList{file})[below(4)]); break;
        default: analyse(engines[below(3)], moves);
        }
        m_program.workspace.database().announceChange();
    }

    void checkWindow() const
    {
        const QString lead = m_model.lead();
        for (const QString& source : engines + QStringList{file})
            QTRY_COMPARE(columnInWindow(source), m_model.column(source));
        QStringList marks;
        for (const BoardMark& mark : m_program.board().marks())
            marks << toQString(mark.point) + u' ' + mark.text + (mark.text[0].isDigit() ? "%" : "");
        QCOMPARE(sortedList(marks), m_model.column(lead));

        int percent = 0;
        for (const QString& move : allMoves) {
            const QString label = m_model.labelOf(lead, move);
            percent = std::max(percent, label == u"W3?" ? 100 : QString(label).remove(u'%').toInt());
        }
        const QString verdict = m_program.window.findChild<LineLabel*>("evaluation")->text();
        // The file has no value of the position itself, and Wuzi's own verdict is split into wins and draws.
        if (lead == file && percent < 100)
            QCOMPARE(verdict, "f.db: only some moves have a value");
        else if (percent > 0 && !lead.isEmpty())
            QVERIFY2(verdict.startsWith(percent == 100 ? lead + " says: Black wins within 3"
                                                       : QString("%1: Black %2% ").arg(lead).arg(percent)),
                     qPrintable(verdict));
    }

    void checkLabelsAndExplore() const
    {
        const QString lead = m_model.lead();
        const GameRecord record = GameRecord::fromMoves({}, parseMoves(opening).moves);
        QStringList labels;
        m_scratch.use([&](Database& database) {
            for (const auto& [point, text] :
                 labelsOfFindings(database, {record, record.tree.endOfLine(NodeId::Root)}, lead, goOn)
                     .ofPoints)
                labels << toQString(point) + u' ' + text;
        });
        QCOMPARE(sortedList(labels), m_model.column(lead));

        QStringList rows;
        const QStringList command{"explore",
                                  QString::fromStdString(opening),
                                  "--json",
                                  "--database",
                                  m_scratch.path,
                                  "--source",
                                  Source::titleOf(lead)};
        for (const QJsonObject& row : runCli(command).objects()) {
            const QString estimated = QString::number(qRound(100 * row["win_chance"].toDouble())) + u'%';
            const QString settled = row["proven"].toBool() ? "L5" : "W3?";
            if (row["win_chance"].isDouble())
                rows << row["move"].toString() + u' ' + (row["result"] == "unknown" ? estimated : settled);
        }
        QCOMPARE(sortedList(rows), m_model.column(lead));
    }

private:
    int below(int limit) { return static_cast<int>(m_random() % limit); }

    void analyse(const QString& engine, const QStringList& moves)
    {
        const int depth = 5 + below(20);
        int percent = !engine.isEmpty() && below(6) == 0 ? 100 : 50 + below(40);
        QList<std::pair<QString, Model::Value>> lines;
        Discovery discovery{played(opening)};
        for (const QString& move : moves) {
            lines.append({move, {percent, depth}});
            discovery.moves.push_back(percent == 100
                                          ? claim(move.toStdString(), Score::winIn(5), engine)
                                          : estimate(move.toStdString(), percent / 100.0, depth, engine));
            discovery.moves.back().depth = depth;
            percent -= 1 + below(10);
        }
        m_model.analyse(engine, lines);
        m_scratch.keep(discovery);
    }

    void prove(const QString& move)
    {
        m_model.lost << move;
        m_scratch.keep(proven(opening + move.toStdString(), "a1", Score::winIn(9)));
    }

    void import(const QStringList& moves)
    {
        std::vector<std::pair<std::string, RapfiValue>> records;
        m_model.values.remove(file);
        for (const QString& move : moves) {
            const int percent = below(6) == 0 ? 100 : 10 + below(80);
            m_model.values[file][move] = {percent, 9};
            records.emplace_back(opening + move.toStdString(),
                                 RapfiValue::of(percent == 100 ? Finding::settled(SideResult::Loss, 4)
                                                               : estimate("", 1 - percent / 100.0, 8)));
        }
        m_scratch.importBytes(file, rapfiFileOf(records));
    }

    void remove(const QString& name)
    {
        m_model.values.remove(name);
        m_model.best.remove(name);
        m_scratch.use([&](Database& database) {
            if (const std::optional<Source> source = sourceCalled(database, Source::titleOf(name)))
                removeSource(database, *source);
        });
    }

    QString columnInWindow(const QString& source) const
    {
        QStringList parts;
        for (const MoveRow& row : m_program.window.findChild<AnalysisPanel*>()->lines().rows()) {
            if (const std::optional<Finding> finding = row.by(source))
                parts << toQString(row.move) + u' ' + FindingWording::label(*finding);
        }
        return sortedList(parts);
    }

    std::mt19937 m_random;
    Model m_model;
    ScratchDatabase m_scratch;
    WindowFixture m_program;
};

} // namespace

class FindingsAgreeTest : public QObject {
    Q_OBJECT

private slots:
    void everythingAgreesWithAPlainModel_data()
    {
        QTest::addColumn<int>("seed");
        const int runs = std::max(4, qEnvironmentVariableIntValue("WUZI_FINDINGS_RUNS"));
        for (int seed = 1; seed <= runs; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void everythingAgreesWithAPlainModel()
    {
        QFETCH(int, seed);
        Trial trial(seed);
        for (int step = 1; step <= 30 && !QTest::currentTestFailed(); ++step) {
            trial.act();
            trial.checkWindow();
            if (step % 3 == 0)
                trial.checkLabelsAndExplore();
        }
    }
};

QTEST_MAIN(FindingsAgreeTest)
#include "tst_findings_agree.moc"
