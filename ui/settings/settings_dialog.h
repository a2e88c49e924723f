#pragma once

#include "ui/settings/view_options.h"

#include <QDialog>

namespace wuzi {

/// The board, the colours, the language and the switches, in one place. Each choice counts at once.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Shell& shell, ViewOptions& view);

protected:
    void changeEvent(QEvent* event) override;

private:
    void makePage();
    QBoxLayout& addCard(const QString& title);
    void addBoards(QBoxLayout& card);
    void addChoices(QBoxLayout& card, const QString& name, const QList<QAction*>& choices);
    void addAdvanced();
    void addAnalysisNumbers(QBoxLayout& card);
    void addSwitches(QBoxLayout& card, std::initializer_list<Command> commands);

    Shell& m_shell;
    ViewOptions& m_view;
    /// Made again when the language changes.
    QWidget* m_page = nullptr;
    QBoxLayout* m_cards = nullptr;
};

} // namespace wuzi
