#include "ui/analyse/record/merge_tool.h"

#include "core/record/move_text.h"
#include "core/record/record_file.h"
#include "ui/analyse/bench/workbench.h"
#include "ui/analyse/record/open_actions.h"
#include "ui/place/recent_files.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace wuzi {

MergeTool::MergeTool(BoardPlace& owner, Tabs& tabs, Workbench& bench)
    : AnalyseFeature(owner, tabs), m_bench(bench)
{
    const auto ask = [this] {
        askForRecord(shell(), tr("Merge another record into this one"),
                     [this](const QString& path) { mergeFile(path); });
    };
    const auto isIdle = [this] { return !m_merging.isRunning() && !editor().isBusy(); };
    bind(Command::Merge, {ask, isIdle});
    bind(Command::PasteBranch, {[this] { paste(); }, isIdle});
    const auto giveUp = [this] {
        if (!m_merging.isRunning())
            return;
        m_merging.cancel();
        m_notice.show(tr("Nothing was merged, because the record changed meanwhile."));
    };
    connect(&model(), &GameModel::recordChanged, this, giveUp);
    connect(&model(), &GameModel::gameAboutToBeReplaced, this, giveUp);
}

MergeTool::Merged MergeTool::merge(const GameRecord& record, const Reading& reading, const Progress& progress)
{
    // Reading is about half of the work.
    const ReadResult read =
        reading({.variant = record.variant, .progress = [&](int percent) { return progress(percent / 2); }});
    Merged merged{.record = record, .notices = read.notices};
    const auto addGames = [&](GameRecord& changed) {
        merged.games = mergeRecords(changed, read.games, merged.tally,
                                    [&](int percent) { return progress(50 + percent / 2); });
    };
    merged.edit = RecordEdit::prepare(merged.record, tr("merging"), addGames);
    merged.edit.touchesEveryNode = true;
    merged.edit.apply(merged.record);

    merged.notices << read.error << merged.tally.notices();
    if (read.hasBadText)
        merged.notices
            << tr("Some text is not valid %1, so names and comments may be wrong.").arg(read.encoding);
    if (merged.games < read.games.size())
        merged.notices << tr("Games left out, because they start from another position or board: %L1.")
                              .arg(read.games.size() - merged.games);
    merged.notices.removeAll(QString());
    return merged;
}

void MergeTool::mergeFile(const QString& path)
{
    start(printable(QFileInfo(path).fileName()),
          [source = RecentFiles(settings()).sourceFor(path)](ReadOptions options) {
              options.encoding = source.encoding;
              return readRecordFile(source.path, options);
          });
}

void MergeTool::paste()
{
    const QString text = QGuiApplication::clipboard()->text();
    if (!formatOfText(text))
        return place().object(tr("The clipboard holds no moves."));
    start(tr("Clipboard"), [bytes = text.toUtf8()](ReadOptions options) {
        options.encoding = "UTF-8";
        return readRecords(bytes, {}, options);
    });
}

void MergeTool::start(const QString& name, const Reading& reading)
{
    editor().keepTried();
    m_notice.close();
    m_merging.start([record = model().record(),
                     reading](const Progress& progress) { return merge(record, reading, progress); },
                    [this, name](const Merged& merged) { take(merged, name); });
    messages().showProgress(m_merging, tr("Merging “%1”…").arg(name), [this] {
        m_merging.cancel();
        place().say(tr("Nothing was merged."));
    });
}

void MergeTool::take(const Merged& merged, const QString& name)
{
    if (merged.record.tree != model().record().tree) {
        editor().adopt(merged.record, merged.edit);
        m_bench.raiseFull();
        place().say(tr("Merged. New moves: %L1. Comments joined: %L2. Undo takes it all back.")
                        .arg(merged.tally.movesAdded)
                        .arg(merged.tally.commentsAdded));
    } else if (merged.games > 0 && merged.notices.isEmpty()) {
        place().say(tr("This record already has everything in “%1”.").arg(name));
    } else {
        place().object(tr("Nothing was merged."));
    }
    if (!merged.notices.isEmpty())
        m_notice.show(tr("%1: %2").arg(name, printable(merged.notices.join(u' '))));
}

} // namespace wuzi
