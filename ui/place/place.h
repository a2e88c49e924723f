#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace wuzi {

class BoardWidget;
class Shell;

/// One page of the window. It owns what it shows, so nothing done in one place can change another's game.
class Place : public QWidget {
    Q_OBJECT

public:
    explicit Place(Shell& shell);

    Shell& shell() const { return m_shell; }
    bool isInFront() const;

    /// Null if it has none.
    virtual BoardWidget* shownBoard() const { return nullptr; }
    /// Puts the keyboard where most of the work is done.
    virtual void takeFocus() = 0;
    /// Notices go at the top of it.
    virtual QBoxLayout& noticeColumn() = 0;
    /// Whether Esc leads out of it, to the last place that is not.
    virtual bool isDetour() const { return false; }
    /// Esc, when it has nothing to close or cancel.
    virtual void escape() { takeFocus(); }
    /// For the window's title; empty if there is no file to name.
    virtual QString fileName() const { return {}; }
    virtual bool isModified() const { return false; }

    /// A remark waits while its place is out of sight.
    void say(const QString& text);
    void object(const QString& text);
    QString remark() const { return m_remark; }

    /// The shell calls these two.
    void arrive() { emit entered(); }
    void depart() { emit left(); }

signals:
    void entered();
    void left();
    void stonePlaced();

private:
    Shell& m_shell;
    QString m_remark;
};

} // namespace wuzi
