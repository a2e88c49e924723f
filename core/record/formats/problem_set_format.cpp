#include "core/record/formats/format_functions.h"
#include "core/record/formats/sgf_values.h"
#include "core/record/formats/text_lines.h"
#include "core/record/move_text.h"
#include "core/record/puzzle_properties.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <map>

namespace wuzi {
namespace {

/// Small boards lie in the top left corner of this one, and keep its coordinates.
constexpr int setBoardSize = 15;
constexpr int coverMode = 0;
constexpr int usualMode = 96;
constexpr int threeAttacksMode = 67;
constexpr int firstPointMode = 192;
constexpr int renjuNumber = 2;

struct SetTask {
    int mode;
    /// As WZG has it; null if Wuzi lacks the task.
    const char* goal;
    int stones = 0;
    /// For a task that the goal alone does not state.
    const char* name = nullptr;
};

constexpr auto setTasks = std::to_array<SetTask>({
    {32, "fours"},
    {64, "win"},
    {threeAttacksMode, "win", 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Win in three attacks")},
    {usualMode, "win"},
    {163, "within", 3},
    {164, "within", 4},
    {165, "within", 5},
    {194, nullptr, 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Find every open three")},
    {195, nullptr, 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Find every move that revives a three")},
    {196, nullptr, 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Find every closed three")},
    {197, nullptr, 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Find every open four")},
    {198, nullptr, 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Find every closed four")},
    {199, "fouls"},
    {200, nullptr, 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Find every double-three foul")},
    {201, nullptr, 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Find every double-four foul")},
    {202, nullptr, 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Find every overline")},
    {203, nullptr, 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Find every defence to the trap")},
    {204, nullptr, 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Find every move that prepares a win by fours")},
    {205, nullptr, 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Find every move that prepares a four-three")},
    {206, nullptr, 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Find every move that prepares a double-four")},
    {207, nullptr, 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Find every defence to the win by fours")},
    {208, nullptr, 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Find every defence by a counter-four")},
    {209, nullptr, 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Find every double threat")},
    {210, nullptr, 0, QT_TRANSLATE_NOOP("wuzi::Reader", "Find every defence to the double threat")},
    {211, "wins", 4},
});

/// The pages of these sets show their texts as HTML.
QString plainText(QString text)
{
    static const QRegularExpression lineBreak(R"(<br\s*/?>|\r\n)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tag(R"(</?[a-zA-Z][^<>]{0,500}>)");
    return text.replace(lineBreak, "\n").remove(tag).trimmed();
}

class ProblemSetReader {
public:
    ProblemSetReader(Reader& reader, QJsonObject defaults) : m_reader(reader), m_defaults(std::move(defaults))
    {
    }

    void read(const QJsonObject& problem, qsizetype number)
    {
        m_problem = problem;
        m_number = number;
        m_isWhole = true;
        const int mode = numberAt("mode", usualMode);
        if (mode == coverMode) {
            m_cover = plainText(valueAt("comment").toString());
            return;
        }
        m_size = numberAt("size", setBoardSize);
        if (m_size < minBoardSize || m_size > setBoardSize)
            return failToRead(QString::number(m_size));
        GameRecord game = GameRecord::fromPosition(position());
        addLabels(game);
        addTask(game, mode);
        game.tree.setValue(NodeId::Root, "GN", m_problem["title"].toString());
        game.tree.setValue(NodeId::Root, "EV", m_defaults["title"].toString());
        if (!m_isWhole || !m_reader.countNode(0))
            return;
        game.tree.setValue(NodeId::Root, "GC", std::exchange(m_cover, {}));
        m_reader.addGame(game);
    }

    void reportLacks() const
    {
        QStringList lacks;
        for (const auto& [name, count] : m_lacking)
            lacks << Reader::tr("%1 (%L2)").arg(name).arg(count);
        if (!lacks.isEmpty())
            m_reader.notice(Reader::tr("Wuzi shows these tasks, but cannot judge them: %1.")
                                .arg(lacks.join(Reader::tr(", ", "between the items of a list"))));
        if (m_unlimited > 0)
            m_reader.notice(
                Reader::tr(
                    "Where a win in three attacks is asked for, Wuzi accepts any win. Such problems: %L1.")
                    .arg(m_unlimited));
    }

private:
    QJsonValue valueAt(const char* key) const
    {
        return m_problem.contains(QLatin1String(key)) ? m_problem[QLatin1String(key)]
                                                      : m_defaults[QLatin1String(key)];
    }
    int numberAt(const char* key, int fallback)
    {
        const QVariant value = valueAt(key).toVariant();
        bool isNumber = false;
        const int number = value.toInt(&isNumber);
        if (!isNumber && !value.toString().isEmpty())
            failToRead(QString(key) + ": " + value.toString());
        return isNumber ? number : fallback;
    }

    void failToRead(const QString& text)
    {
        m_isWhole = false;
        m_reader.fail(
            Reader::tr("Problem %1 is left out, because of “%2”.").arg(m_number).arg(excerpt(text)));
    }

    /// A0 is a pass.
    std::vector<Move> movesIn(QString text)
    {
        static const QRegularExpression pass("[aA]0");
        const TypedMoves typed = readMoves(text.replace(pass, " pass "));
        if (!typed.unread.isEmpty())
            failToRead(typed.unread);
        std::vector<Move> moves;
        for (const Move move : typed.moves) {
            const Point point = move.point() + Direction{0, m_size - setBoardSize};
            if (move.isPass() || Board(m_size).contains(point))
                moves.push_back(move.isPass() ? move : point);
            else
                failToRead(toQString(move));
        }
        return moves;
    }

    Position position()
    {
        Position position(
            {numberAt("rule", renjuNumber) == renjuNumber ? Rule::Renju : Rule::Freestyle, m_size});
        int blacksLead = 0;
        const auto place = [&](Move move, Stone colour) {
            blacksLead += colour == Stone::Black ? 1 : -1;
            if (!move.isPass() && !position.board().isVacant(move.point()))
                failToRead(toQString(move));
            else if (!move.isPass())
                position.setStone(move.point(), colour);
        };
        Stone colour = Stone::White;
        for (const Move move : movesIn(valueAt("stones").toString()))
            place(move, colour = opponent(colour));
        for (const Move move : movesIn(valueAt("blackStones").toString()))
            place(move, Stone::Black);
        for (const Move move : movesIn(valueAt("whiteStones").toString()))
            place(move, Stone::White);
        const int side = numberAt("side", 0);
        position.setToMove(side == 2 || (side != 1 && blacksLead > 0) ? Stone::White : Stone::Black);
        return position;
    }

    QStringList sgfPointsIn(const QString& text)
    {
        QStringList points;
        for (const Move move : movesIn(text)) {
            if (!move.isPass())
                points << toSgfPoint(move.point(), m_size);
        }
        return points;
    }

    void addLabels(GameRecord& game)
    {
        QStringList labels;
        for (const QJsonArray all = valueAt("labels").toArray(); const auto& label : all) {
            for (const QStringList points = sgfPointsIn(label.toString().section(u',', 0, 0));
                 const QString& point : points)
                labels << point + u':' + label.toString().section(u',', 1);
        }
        game.tree.setValues(NodeId::Root, "LB", labels);
    }

    void addTask(GameRecord& game, int mode)
    {
        const auto* const known = std::ranges::find(setTasks, mode, &SetTask::mode);
        SetTask task = known != setTasks.end() ? *known : SetTask{mode, nullptr};
        QString name = task.name ? Reader::tr(task.name) : QString();
        const QString comment = plainText(valueAt("comment").toString());
        const QStringList points =
            mode >= firstPointMode ? sgfPointsIn(valueAt("options").toString()) : QStringList();
        if (!points.isEmpty()) {
            if (task.goal && comment.isEmpty())
                name = task.stones > 0 ? Reader::tr("Find every first move that wins within four stones")
                                       : Reader::tr("Find every foul");
            task = {mode, "points"};
        }
        if (!task.goal)
            ++m_lacking[name.isEmpty() ? Reader::tr("Task number %1").arg(mode) : name];
        m_unlimited += mode == threeAttacksMode ? 1 : 0;
        game.tree.setValue(NodeId::Root, goalProperty, task.goal ? task.goal : "other");
        game.tree.setValue(NodeId::Root, goalMovesProperty,
                           task.stones > 0 ? QString::number(task.stones) : QString());
        game.tree.setValues(NodeId::Root, goalPointsProperty, points);
        game.tree.setValue(NodeId::Root, "C", QString(name + u'\n' + comment).trimmed());
    }

    Reader& m_reader;
    QJsonObject m_defaults;
    QJsonObject m_problem;
    qsizetype m_number = 0;
    int m_size = setBoardSize;
    bool m_isWhole = true;
    /// What a cover page says, such as who made the problems, until the next problem takes it.
    QString m_cover;
    std::map<QString, int> m_lacking;
    int m_unlimited = 0;
};

} // namespace

bool beginsProblemSet(QStringView text)
{
    const QString head = headOf(text);
    return head.startsWith(u'{') && (head.contains(u"\"defaultSettings\"") || head.contains(u"\"puzzles\""));
}

void readProblemSet(const QString& text, Reader& reader)
{
    const QByteArray bytes = text.sliced(std::max<qsizetype>(text.indexOf(u'{'), 0)).toUtf8();
    QJsonParseError error;
    const QJsonObject set = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        return reader.failAtLine(bytes.left(error.offset).count('\n') + 1,
                                 Reader::tr("The JSON of this problem set is damaged."));
    const QJsonArray problems = set["puzzles"].toArray();
    ProblemSetReader setReader(reader, set["defaultSettings"].toObject());
    for (qsizetype index = 0;
         index < problems.size() && reader.advance(text.size() * index / problems.size(), text.size());
         ++index)
        setReader.read(problems[index].toObject(), index + 1);
    setReader.reportLacks();
}

} // namespace wuzi
