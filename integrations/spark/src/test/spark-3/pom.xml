<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.mpiselect</groupId>
  <artifactId>spark-3</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <description>Fetches Spark 3.5 for the tests, since one project cannot depend on two versions</description>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.12</artifactId>
      <version>3.5.7</version>
    </dependency>
    <dependency>
      <!-- As in Spark's own release. Maven would pick an older one, with which Spark logs nothing. -->
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>2.0.7</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <outputDirectory>jars</outputDirectory>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
