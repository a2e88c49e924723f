#pragma once

#include "core/support/task.h"
#include "core/support/worker.h"
#include "ui/print/sheet_recipe.h"

#include <QDialog>

class QLabel;
class QPrinter;
class QProgressBar;

namespace wuzi {

class ExportForm;
class SheetPreview;

/// Chooses a diagram or a sheet, with a live preview. Whoever opened it does the saving, copying or printing.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    struct Offer {
        bool hasGame = true;
        bool hasProblems = true;
        /// Where to suggest saving, without an extension.
        QString stem{};
    };

    /// Previews are made on `painter`, which is not the dialog's own, so that closing never waits for one.
    ExportDialog(SheetRecipe recipe, Offer offer, Worker& painter, QWidget* parent);

    const SheetRecipe& recipe() const { return m_recipe; }
    void setRepeats(const QList<Diary::Repeat>& repeats);

signals:
    /// The dialog is accepted after each of these.
    void saveWanted(const QString& path);
    void copyWanted();
    void printWanted(const std::shared_ptr<QPrinter>& printer);

private:
    QLayout* makeSteps();
    QWidget* makeButtons();
    void followForm();
    void makeSheet();
    void followPreview();
    void chooseFile();
    void choosePrinter();

    SheetRecipe m_recipe;
    Offer m_offer;
    ExportForm* m_form;
    SheetPreview* m_preview;
    QProgressBar* m_progress;
    QLabel* m_pageNumber;
    QLabel* m_notice;
    QPushButton* m_previous = nullptr;
    QPushButton* m_next = nullptr;
    QPushButton* m_save = nullptr;
    QPushButton* m_copy = nullptr;
    QPushButton* m_print = nullptr;
    /// Gives the sheet, and the recipe with the answers that were found for it.
    Task<std::pair<Sheet, SheetRecipe>> m_making;
};

} // namespace wuzi
