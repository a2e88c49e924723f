#pragma once

#include "ui/place/feature.h"

#include <QActionGroup>
#include <QFutureWatcher>

namespace wuzi {

/// How the board looks and takes clicks.
class ViewOptions : public Feature {
    Q_OBJECT

public:
    explicit ViewOptions(const WindowParts& parts);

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
    void takePicture();

    QActionGroup m_themes{this};
    QFutureWatcher<Picture> m_picture;
};

} // namespace wuzi
