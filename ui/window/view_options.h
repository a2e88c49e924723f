#pragma once

#include "core/support/background_job.h"
#include "ui/board/board_widget.h"
#include "ui/place/feature.h"

#include <QActionGroup>

namespace wuzi {

/// How the boards look and take clicks.
class ViewOptions : public Feature {
    Q_OBJECT

public:
    ViewOptions(Shell& shell, BoardWidget& board);

    /// Keeps another board like the first.
    void applyTo(BoardWidget& other);

private:
    struct Picture {
        QString path;
        QImage image;
        QString error;
    };

    static Picture readPicture(const QString& path);

    void updateTexts() override;
    void addThemeMenu();
    void changeStyle(const std::function<void(BoardStyle&)>& change);
    void useTheme(const BoardTheme& theme);
    void choosePicture();
    void loadPicture(const QString& path);
    void takePicture(const Picture& picture);

    BoardWidget& m_board;
    QActionGroup m_themes{this};
    BackgroundJob<Picture> m_picture;
};

} // namespace wuzi
