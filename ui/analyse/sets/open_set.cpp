#include "ui/analyse/sets/open_set.h"

#include "core/record/formats.h"

#include <QFileInfo>

namespace wuzi {

OpenSet::OpenSet(Tabs& tabs) : m_tabs(tabs)
{
    connect(&tabs, &Tabs::openFailed, this,
            [this](const DocumentData& data) { emit problem(data.read.error); });
}

void OpenSet::open(const QString& path, const Tabs::Then& then)
{
    if (formatForWriting(path) != formatForWriting(".sgf"))
        return emit problem(tr("The name of a set must end in .sgf."));
    const auto adopt = [self = QPointer(this), then] {
        if (self)
            self->adoptFront(then);
    };
    if (QFileInfo(path).size() == 0 && !QFileInfo(path).isDir())
        m_tabs.beginFile(path, adopt);
    else
        m_tabs.openFile(RecordSource::of(path), adopt);
}

void OpenSet::adoptFront(const Tabs::Then& then)
{
    Document& front = m_tabs.front();
    QString refusal;
    if (!front.gameId().isNull() || front.source().path.isEmpty())
        refusal = tr("That is one of your games, and not a set of puzzles.");
    else if (front.data().isPartial)
        refusal = tr("Some of this file cannot be read, and writing to it would lose that.");
    // Saving the set would write them too, unasked.
    else if (front.isModified())
        refusal = tr("This set has unsaved edits in its tab. Save or discard them first.");
    else if (front.gameCount() > mostPuzzlesInSet)
        refusal = tr("A set holds at most %L1 puzzles.").arg(mostPuzzlesInSet);
    m_document = refusal.isEmpty() ? &front : nullptr;
    emit changed();
    if (!refusal.isEmpty())
        emit problem(refusal);
    else if (then)
        then();
}

Games OpenSet::games() const
{
    return isOpen() && !isEmpty() ? m_document->data().games() : Games();
}

void OpenSet::add(const GameRecord& game)
{
    const QList<int> order = isEmpty() ? QList<int>() : m_document->order();
    const int slot = m_document->addGame(game);
    m_tabs.editor().arrange(tr("adding a puzzle"), order + QList{slot}, slot);
    emit changed();
}

void OpenSet::edit(int row, const PuzzleForm& form)
{
    m_tabs.editor().showGame(row);
    GameRecord edited = m_tabs.model().record();
    form.applyTo(edited);
    if (edited != m_tabs.model().record())
        m_tabs.editor().change(tr("changing a puzzle"), [&](GameRecord& game) { form.applyTo(game); });
    emit changed();
}

void OpenSet::editComment(int row, const PuzzleForm& form)
{
    m_tabs.editor().showGame(row);
    GameRecord scratch = m_tabs.model().record();
    if (form.comment == Puzzle::fromRecord(scratch).comment.trimmed())
        return;
    RecordEdit edit = RecordEdit::prepare(scratch, tr("writing a comment"),
                                          [&](GameRecord& game) { form.applyComment(game); });
    edit.isContinuous = true;
    m_tabs.editor().perform(edit);
}

void OpenSet::move(int from, int to)
{
    QList<int> order = m_document->order();
    order.move(from, to);
    m_tabs.editor().arrange(tr("moving a puzzle"), order, order[to]);
    emit changed();
}

void OpenSet::remove(int row)
{
    QList<int> order = m_document->order();
    const int slot = order.takeAt(row);
    if (order.isEmpty())
        order << m_document->addGame({});
    m_tabs.editor().arrange(tr("removing a puzzle"), order, slot);
    emit changed();
}

void OpenSet::undo()
{
    m_tabs.editor().undo();
    emit changed();
}

void OpenSet::save(const Tabs::Then& then)
{
    if (isSaved())
        return then();
    const auto report = [this, then](const SaveResult& result) {
        // Once more, if it has changed meanwhile.
        if (result.isHome)
            return save(then);
        emit problem(tr("The set is not saved, and your changes wait in its tab. %1")
                         .arg((result.concerns + QStringList{result.error}).join(u' ').trimmed()));
    };
    connect(m_document, &Document::saveEnded, this, report, Qt::SingleShotConnection);
    m_document->save({path()});
}

} // namespace wuzi
