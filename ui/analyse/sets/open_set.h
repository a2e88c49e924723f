#pragma once

#include "core/document/tabs.h"
#include "core/puzzles/puzzle_form.h"

#include <QPointer>

namespace wuzi {

/// A set of puzzles, which is the document in front. It is changed through that document's history, and saved
/// after each change. A document cannot be without a game, so one blank game stands for an empty set.
class OpenSet : public QObject {
    Q_OBJECT

public:
    explicit OpenSet(Tabs& tabs);

    /// A file that is not there is an empty set, and is made at the first change.
    void open(const QString& path, const Tabs::Then& then = {});
    /// Empty unless a set is open.
    QString path() const { return isOpen() ? m_document->source().path : QString(); }
    Games games() const;
    /// That of the puzzle which was last added, edited, moved or brought back.
    int changedRow() const { return m_tabs.front().shownGame(); }
    bool isBusy() const { return m_tabs.isBusy(); }
    bool isSaved() const { return !isOpen() || !m_document->isModified(); }
    bool canUndo() const { return isOpen() && !m_tabs.editor().undoName().isEmpty(); }

    void add(const GameRecord& game);
    void edit(int row, const PuzzleForm& form);
    /// For typing: the change goes to the draft, and neither the file nor the listeners hear of it yet.
    void editComment(int row, const PuzzleForm& form);
    void move(int from, int to);
    void remove(int row);
    void undo();
    /// Calls `then` once the file holds every change, and never if it cannot be written.
    void save(const Tabs::Then& then);

signals:
    void changed();
    void problem(const QString& text);

private:
    bool isOpen() const { return m_document == &m_tabs.front(); }
    bool isEmpty() const
    {
        return m_document->gameCount() == 1 && m_document->shownRecord()->record().isBlank();
    }
    void adoptFront(const Tabs::Then& then);

    Tabs& m_tabs;
    QPointer<Document> m_document;
};

} // namespace wuzi
