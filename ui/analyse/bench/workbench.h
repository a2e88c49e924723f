#pragma once

#include "ui/analyse/analyse_feature.h"

class QSplitter;
class QTabWidget;

namespace wuzi {

/// Lays out the column of Analyse: the table above, and below it the record beside the games and the tools.
/// It is plain at first, and full for a library, for someone who has imported games, or on request.
class Workbench : public AnalyseFeature {
    Q_OBJECT

public:
    Workbench(BoardPlace& owner, Tabs& tabs);

    /// Its widgets are made when Analyse is first needed.
    bool exists() const { return m_page != nullptr; }
    /// No other panel, such as the review, lies over it.
    bool isInFront() const;
    bool isFull() const { return m_isFull && m_page; }
    /// Brings it to the front.
    void raise();
    void raiseFull();
    /// Whether it would be full if the database were known to hold imports.
    bool awaitsImports() const;
    void noteImports();

    /// The row under the board. Steps through the record are at its end.
    QBoxLayout& footer() const { return *m_footer; }
    // These add a part, once it exists.
    void setTable(QWidget* table);
    void setRecord(QWidget* record);
    void setGames(QWidget* games);
    void setGamesTitle(const QString& title);

    /// Adds `tool` to the side panel, or renames it.
    void showTool(QWidget* tool, const QString& title);
    void raiseTool(QWidget* tool);
    void hideTool(QWidget* tool);

signals:
    /// It has been made, has become full or plain, or has come to the front or left it.
    void changed();

private:
    void updateTexts() override;
    void makePage();
    void followNewRecord();
    void choose(bool isFull);
    void arrange();

    bool m_isFull = false;
    bool m_hasImports = false;
    QBoxLayout* m_footer;
    QSplitter* m_page = nullptr;
    QSplitter* m_lower = nullptr;
    QTabWidget* m_tools = nullptr;
    QWidget* m_games = nullptr;
};

} // namespace wuzi
